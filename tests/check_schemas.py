"""usage: check_schemas.py strategy|result FILE...
       check_schemas.py loader ACHIEVE FILE...
       check_schemas.py described

strategy, result  validates strategy files, or files of --json lines, against that schema
loader            holds the strategy schema equal to the loader of the program ACHIEVE on the files
described         requires a description of each key of the strategy schema

Prints a line for each fault, and exits with 1 if there is any.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import yaml

SCHEMAS = Path(__file__).resolve().parent.parent / "schemas"

# A schema sees one value at a time. These are the loader's messages for faults that it cannot see,
# by what it would need. Every other refusal must be the schema's too.
UNSEEN = {
    "the YAML text": (
        "broken YAML|no finished anchor|second YAML document|aliases expanded|repeated key"
        "|plain UTF-8|invisible Unicode line break|NUL character|`<<`|or in quotes"
        "|mapping passes the limit"
    ),
    "to tell `no` from `off`, or a keyword from a name in quotes": (
        "lists [^[].* twice|could be a cell or two labels|`otherwise`"
    ),
    "to read a drawing": (
        "ragged figure|the drawing|this drawing|the figure (has|shows|draws)|figure needs paren"
        "|cell of the figure|cell in parentheses|triangle points|cannot read '|the layout"
        "|a lower-case . is a label|a / in a figure|the label '|labels \\d+ cells|nor a label"
    ),
    "to build the board": (
        "off the board|more cells than the limit|before play starts|both players have a stone"
        "|no empty cell|sends these cells|symmetries listed|no upright middle line"
        "|pair of coordinates"
        "|shape is called|name of another \\w+ shape|has the letter . twice|has no letter"
    ),
    "to look a name up": (
        "no (cell|lemma|other case) is called|second lemma is called|could be case|cycle:"
        "|has the defender to move, and|no cells to take over|needs the reused case"
        "|this case lists no replies|needs a `layout`"
    ),
    "to know the enclosing steps": "no move count of its own|cannot stand in a lemma",
    "to count": "ends with a move|single stones in turn",
    "to compare a proof sequence with its game": (
        "a proof sequence needs|the last situation|second situation is called|both own and open"
        "|situation .* (passes the limit|has no attacker's stone)"
    ),
}


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Keeps as text the names that YAML 1.1 takes for dates or operators, which JSON lacks."""


for tag in ("timestamp", "value", "merge"):
    Loader.add_constructor(f"tag:yaml.org,2002:{tag}", Loader.construct_yaml_str)


def read_schema(kind):
    schema = json.loads((SCHEMAS / f"{kind}.schema.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    return schema


def read_instances(kind, path):
    text = Path(path).read_text(encoding="utf-8")
    if kind == "strategy":
        return [yaml.load(text, Loader)]
    return [json.loads(line) for line in text.splitlines()] or [None]


def schema_faults(validator, kind, path):
    for instance in read_instances(kind, path):
        fault = jsonschema.exceptions.best_match(validator.iter_errors(instance))
        if fault:
            yield f"{path}: {fault.json_path}: {fault.message[:200]}"


def validate(kind, *paths):
    validator = jsonschema.Draft202012Validator(read_schema(kind))
    for path in paths:
        yield from schema_faults(validator, kind, path)


def refusal(achieve, path):
    """The loader's message, or None. The time limit cuts a long proof short."""
    command = [achieve, "verify", "--no-db", "--json", "--time-limit", "0.2", path]
    result = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    message = result["message"] if result["verdict"] == "error" else None
    is_for_solve = message and re.search("`strategy` is missing|strategy needs", message)
    if is_for_solve and "strategy" not in read_instances("strategy", path)[0]:
        return None
    return message


def compare_with_loader(achieve, *paths):
    validator = jsonschema.Draft202012Validator(read_schema("strategy"))
    for path in paths:
        message = refusal(achieve, path)
        if message and any(re.search(pattern, message) for pattern in UNSEEN.values()):
            continue
        try:
            faults = list(schema_faults(validator, "strategy", path))
        except yaml.YAMLError as error:
            faults = [f"{path}: {error}"]
        if not message:
            yield from faults
        elif not faults:
            yield f"{path}: only the loader refuses it: {message}"


def undescribed_keys(part, place="#"):
    """The keys that an editor offers are those of the mappings that state a type."""
    if isinstance(part, dict) and part.get("type") == "object":
        for key, value in part.get("properties", {}).items():
            if "description" not in value:
                yield f"{place}: {key} has no description"
    if isinstance(part, (dict, list)):
        for key, value in part.items() if isinstance(part, dict) else enumerate(part):
            yield from undescribed_keys(value, f"{place}/{key}")


def main(task, *arguments):
    if task == "described":
        faults = list(undescribed_keys(read_schema("strategy")))
    elif task == "loader":
        faults = list(compare_with_loader(*arguments))
    else:
        faults = list(validate(task, *arguments))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.setrecursionlimit(20000)  # a dozen calls for each level of a strategy
    sys.exit(main(*sys.argv[1:]) if sys.argv[2:] or sys.argv[1:] == ["described"] else __doc__)
