"""usage: check_schemas.py strategy|result FILE...

Validates strategy files, or files of --json lines, against the schema of that name.
Prints a line for each fault, and exits with 1 if there is any.
"""

import json
import sys
from pathlib import Path

import jsonschema
import yaml

SCHEMAS = Path(__file__).resolve().parent.parent / "schemas"


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Keeps as text the names that YAML 1.1 takes for dates or operators, which JSON lacks."""


for tag in ("timestamp", "value", "merge"):
    Loader.add_constructor(f"tag:yaml.org,2002:{tag}", Loader.construct_yaml_str)


def read_instances(kind, path):
    text = Path(path).read_text(encoding="utf-8")
    if kind == "strategy":
        return [yaml.load(text, Loader)]
    return [json.loads(line) for line in text.splitlines()] or [None]


def main(kind, *paths):
    schema = json.loads((SCHEMAS / f"{kind}.schema.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    status = 0
    for path in paths:
        for instance in read_instances(kind, path):
            fault = jsonschema.exceptions.best_match(validator.iter_errors(instance))
            if fault:
                print(f"{path}: {fault.json_path}: {fault.message[:200]}")
                status = 1
    return status


if __name__ == "__main__":
    sys.setrecursionlimit(20000)  # a dozen calls for each level of a strategy
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
