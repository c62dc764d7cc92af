# Checks the proof, and builds achieve-proved from it. The project's `make proved` calls this.
# Trusted.
BUILD ?= ../../build
WORK := $(BUILD)/proved
PROOF := $(filter-out Assumptions.v,$(wildcard *.v))
# Each uses those before it. checker.ml and version.ml are written below.
OCAML := numbers.ml checker.mli checker.ml words.ml parse_game.ml parse_stock.ml parse_claims.ml \
  theorem.ml version.ml main.ml

$(BUILD)/achieve-proved: $(wildcard *.v *.ml) assumptions.txt Makefile ../achieve.h
	rm -rf $@ $(WORK)
	@# Such a command in any other file could change the program unseen.
	! grep -nwE 'Extr[A-Za-z]*|Load|Declare' $(filter-out Extract.v,$(wildcard *.v))
	mkdir -p $(WORK)
	cp *.v *.ml $(WORK)
	sed -n 's/.*define ACHIEVE_VERSION/let number =/p' ../achieve.h >$(WORK)/version.ml
	cd $(WORK) && coq_makefile -Q . Achieve $(PROOF) -o coq.mk && $(MAKE) -f coq.mk >/dev/null
	cd $(WORK) && coqc -q -Q . Achieve Assumptions.v >assumptions.txt && cat assumptions.txt
	diff assumptions.txt $(WORK)/assumptions.txt
	cd $(WORK) && ocamlfind ocamlopt -inline 100 -package zarith,unix -linkpkg $(OCAML) -o ../$(@F)
