# Checks the proof, and builds achieve-proved from it. The project's `make proved` calls this.
BUILD ?= ../../build
WORK := $(BUILD)/proved
PROOF := $(filter-out Assumptions.v,$(wildcard *.v))
# Each uses those before it. checker.ml is extracted.
OCAML := numbers.ml checker.mli checker.ml words.ml parse_game.ml parse_stock.ml parse_claims.ml \
  theorem.ml main.ml

$(BUILD)/achieve-proved: $(wildcard *.v *.ml) assumptions.txt Makefile
	rm -f $@
	mkdir -p $(WORK)
	cp -p *.v *.ml $(WORK)
	cd $(WORK) && coq_makefile -Q . Achieve $(PROOF) -o coq.mk && $(MAKE) -f coq.mk >/dev/null
	cd $(WORK) && coqc -q -Q . Achieve Assumptions.v >assumptions.txt && cat assumptions.txt
	diff assumptions.txt $(WORK)/assumptions.txt
	cd $(WORK) && ocamlfind ocamlopt -inline 100 -package zarith,unix -linkpkg $(OCAML) -o ../$(@F)
