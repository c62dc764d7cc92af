# `make help` lists the targets.
BUILD ?= build
CFLAGS ?= -O3 -g
PYTHON ?= python3
OBJCOPY ?= objcopy
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions
VERSION := $(shell sed -n 's/.*define ACHIEVE_VERSION "\(.*\)"/\1/p' verifier/achieve.h)
# It would rise only if a program built on an earlier library stopped working.
INTERFACE := 0
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wno-missing-field-initializers
# nauty's pkg-config file has one of two names, or is absent.
NAUTY_PACKAGE := $(firstword $(foreach name,nauty libnauty, \
  $(shell pkg-config --exists $(name) 2>/dev/null && echo $(name))))
PACKAGES := yaml-0.1 sqlite3 libmd libutf8proc zlib $(NAUTY_PACKAGE)
OTHER_LIBRARIES = $(if $(NAUTY_PACKAGE),,-lnauty) -lcadical $(CXX_LIBRARY) -lm -pthread
# Expanded on use, so that `make setup` can run before the libraries exist.
LIBRARIES = $(shell pkg-config --libs $(PACKAGES)) $(OTHER_LIBRARIES)
PACKAGE_HEADERS = $(shell pkg-config --cflags-only-I $(PACKAGES))
# The compiler says where nauty's headers are. Debian keeps these two in different folders.
NAUTY_HEADERS = $(addprefix -I,$(dir $(filter %/nauty/nauty.h %/nauty/nausparse.h, \
  $(shell printf '\043include <nauty/%s.h>\n' nauty nausparse | \
    $(CC) $(PACKAGE_HEADERS) $(CPPFLAGS) -M -MG -x c -))))
# _GNU_SOURCE makes glibc and musl declare what macOS and the BSDs declare unasked.
INCLUDES = -std=c11 -D_GNU_SOURCE -Iverifier -I$(BUILD) \
  $(patsubst -I%,-isystem %,$(PACKAGE_HEADERS) $(NAUTY_HEADERS))
# Loading shared libraries takes longer than solving a small game, so `achieve` is linked
# statically where that works. `make STATIC=` links it dynamically.
STATIC ?= -static
# Debian's baseline x86-64 lacks the instruction that the bitboards count with.
TARGET := $(shell $(CC) -dumpmachine)
TUNING := $(if $(filter x86_64%,$(TARGET)),-mpopcnt)
# One set of objects serves both libraries. No function of theirs can be replaced from outside.
RELOCATABLE := -fPIC $(if $(findstring -apple-,$(TARGET)),,-fno-semantic-interposition)
# make 3.81, which macOS has, cannot keep each job's output together.
PARALLEL = -j$$(getconf _NPROCESSORS_ONLN) $(if $(filter output-sync,$(.FEATURES)),-O)

# `export_only` links archive $(2) into object $(3), whose only global names are those in file $(1).
ifeq ($(findstring -apple-,$(TARGET)),)
CXX_LIBRARY := -lstdc++
export_only = $(LD) -r $$(sed 's/^/-u /' $(1)) $(2) -o $(3) && \
  $(OBJCOPY) --keep-global-symbols=$(1) $(3)
SHARED := libachieve.so
SONAME := $(SHARED).$(INTERFACE)
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME) -Wl,--exclude-libs,ALL
else
CXX_LIBRARY := -lc++
export_only = $(CC) -r -nostdlib $$(sed 's/.*/-u _& -Wl,-exported_symbol,_&/' $(1)) $(2) -o $(3)
SHARED := libachieve.dylib
SONAME := libachieve.$(INTERFACE).dylib
SHARED_FLAGS := -dynamiclib -install_name $(LIBDIR)/$(SONAME)
endif

KERNEL := $(wildcard verifier/kernel/*.c)
CLI := $(wildcard verifier/app/*.c)
LIBRARY := $(filter-out $(CLI) verifier/kernel/main.c,$(wildcard verifier/*/*.c))
TEST_SUPPORT := $(wildcard tests/support/*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/test_*.c))
# Those that CI repeats with the portable code in place of the vector code.
SEARCH_TESTS := $(addprefix $(BUILD)/tests/test_,property_search property_solve property_techniques \
  property_strategies solve deep draws variants library)
C_FILES := $(wildcard verifier/*.h verifier/*/*.[ch] tests/*.[ch] tests/*/*.[ch] docs/examples/*.c)
PROOFS := $(wildcard certificates/farrell-wright/*.yaml certificates/inagaki-matsuura/*.yaml)
EMBEDDED := $(BUILD)/schema.inc $(addprefix $(BUILD)/,page_script.inc atlas_script.inc page_style.inc)
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
# A shell command that prints the files, joined, as a C string.
c_string = echo '(const char[]){'; od -An -v -td1 $(1) | sed 's/[0-9][0-9]*/&,/g'; echo '0}'

.PHONY: all help setup demo site install uninstall dist deb test portable sanitize fuzz tsan mutate \
  coverage lint format bench certificates clean test-programs unit unit-portable search-portable \
  quick-fuzz atlas-check proved proved-check linters lint-python lint-format clang-warnings tidy libraries slurm
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/achieve $(BUILD)/achieve-check $(BUILD)/public/libachieve.a $(BUILD)/$(SHARED) ## build both programs and the library

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]*:.*## / {printf "%-14s%s\n", $$1, $$2}' Makefile

setup: ## install the Debian packages that are missing
	@tools/setup.sh

demo: setup ## set up, build, verify the proof library and print its move counts
	@$(MAKE) -s $(PARALLEL) all
	$(BUILD)/achieve verify --quiet $(PROOFS)
	$(BUILD)/achieve query moves

SITE_PROOFS := $(PROOFS) $(addprefix certificates/,fewest/*.yaml plane/*.yaml classics/*.yaml refuted/*counterattack.yaml)
site: setup ## write the proof library and the atlas as a web site, in build/site
	@$(MAKE) -s $(PARALLEL) $(BUILD)/achieve
	rm -rf $(BUILD)/site
	@$(BUILD)/achieve site $(BUILD)/site $(SITE_PROOFS) --atlas certificates/atlas

# What the scripts in tools/packaging/ read.
LINK_FLAGS = $(strip $(filter -L%,$(LDFLAGS)) $(OTHER_LIBRARIES))
$(foreach name,BUILD PYTHON VERSION DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR ZSHDIR \
  PACKAGES LINK_FLAGS SHARED SONAME, \
  $(eval install uninstall: export $(name) := $$($(name))))

install: all ## install under PREFIX (/usr/local), inside DESTDIR if that is set
	@tools/packaging/install.sh

uninstall: ## remove what `install` put there
	@tools/packaging/uninstall.sh

dist: ## pack the last commit as build/achieve-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git -c tar.umask=022 -c core.autocrlf=false archive --prefix=achieve-$(VERSION)/ \
	  -o $(BUILD)/achieve-$(VERSION).tar HEAD
	gzip -fn9 $(BUILD)/achieve-$(VERSION).tar

# In a copy, because dpkg-buildpackage cleans the tree and writes beside it.
deb: ## build the Debian package in build/deb
	@tools/setup.sh deb
	rm -rf $(BUILD)/deb
	mkdir -p $(BUILD)/deb/achieve
	cp -R Makefile NOTICES README.md certificates docs schemas tools tools/debian verifier \
	  $(BUILD)/deb/achieve
	cd $(BUILD)/deb/achieve && env -u MAKEFLAGS -u BUILD dpkg-buildpackage --build=binary --no-sign

test: RUN := unit
test: ## set up, with browsers and LaTeX too, build and run the tests
portable: RUN := unit-portable
portable: ## the same, with the portable code in place of the vector code
test portable:
	@tools/setup.sh test
	@$(MAKE) -s $(PARALLEL) test-programs
	@$(MAKE) -s $(PARALLEL) $(RUN)

test-programs: all $(TESTS)
unit: $(TESTS:=.run)
unit-portable: $(TESTS:=.portable)
search-portable: $(SEARCH_TESTS:=.portable)
%.run: % all
	ACHIEVE_BUILD=$(abspath $(BUILD)) $<
%.portable: % all
	ACHIEVE_BUILD=$(abspath $(BUILD)) ACHIEVE_VECTORS=portable $<

atlas-check: all
	$(BUILD)/achieve atlas check --quiet certificates/atlas

proved: ## set up Coq, check the proof of the proved checker, and build it
	@tools/setup.sh proved
	@$(MAKE) -s $(PARALLEL) $(BUILD)/achieve-proved

$(BUILD)/achieve-proved: $(wildcard verifier/proved/*)
	$(MAKE) -C verifier/proved BUILD=$(abspath $(BUILD))

# Those that give the kernel damaged certificates.
DAMAGE_TESTS := $(addprefix $(BUILD)/tests/test_property_,certificates side_claims pavings tilings)
proved-check: $(DAMAGE_TESTS:=.proved) $(BUILD)/achieve-proved all ## hold the proved checker to the kernel's verdicts
	$(PYTHON) tools/compare_proved.py $(BUILD) $(PROVED_OPTIONS)
%.proved: % $(BUILD)/achieve-proved all
	ACHIEVE_BUILD=$(abspath $(BUILD)) ACHIEVE_TEST_PROVED=$(abspath $(BUILD))/achieve-proved $<

sanitize: ## run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
	$(MAKE) test BUILD=$(BUILD)/sanitize \
	  CFLAGS='-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

FUZZ_SECONDS ?= 600
fuzz: ## fuzz the parsers for FUZZ_SECONDS (600)
	@tools/setup.sh clang
	env -u MAKEFLAGS tools/fuzz.sh $(FUZZ_SECONDS)

libraries:
	@echo $(LDFLAGS) $(LIBRARIES)

quick-fuzz:
	env -u MAKEFLAGS tools/fuzz.sh quick

tsan: ## run the threaded solver under ThreadSanitizer
	@tools/setup.sh clang
	env -u MAKEFLAGS tools/tsan.sh

slurm: all ## run the Slurm recipe on one local node, as root
	ACHIEVE_BUILD=$(abspath $(BUILD)) tools/slurm_recipes.sh

mutate: ## check that each small change to the kernel fails a test
	@tools/setup.sh clang
	$(PYTHON) tools/mutate_kernel.py

coverage: ## check that the tests take every branch of the kernel
	@tools/setup.sh coverage
	tools/coverage.sh

lint: ## clang's warnings, clang-format, clang-tidy, flake8 and mypy
	@tools/setup.sh lint
	@$(MAKE) -s $(PARALLEL) linters

linters: lint-python lint-format clang-warnings tidy

lint-python:
	flake8 --max-line-length 100 tools tests docs/examples
	mypy --strict tools tests/check_qbf.py docs/examples/sweep.py

lint-format:
	clang-format --dry-run --Werror $(C_FILES)

clang-warnings: $(EMBEDDED)
	clang $(INCLUDES) $(WARNINGS) $(TUNING) -Werror -fsyntax-only $(filter %.c,$(C_FILES))

# How many states the analyser explores from each function; the lint's time is in proportion. This
# is clang's own default, which the kernel always gets.
FULL_ANALYSIS := 225000
ANALYSIS ?= $(FULL_ANALYSIS)
verifier/kernel/%.tidy: override ANALYSIS := $(FULL_ANALYSIS)

tidy: $(addsuffix .tidy,$(filter %.c,$(C_FILES)))
%.tidy: % $(EMBEDDED)
	clang-tidy --quiet $< -- $(INCLUDES) $(WARNINGS) -fno-caret-diagnostics \
	  -Xclang -analyzer-config -Xclang max-nodes=$(ANALYSIS)

format: ## reformat the C files
	clang-format -i $(C_FILES)

bench: all ## time the proof library and the solver beside their baselines, or BESIDE=a commit
ifdef BESIDE
	rm -rf $(BUILD)/beside
	mkdir $(BUILD)/beside
	git archive $(BESIDE) | tar -x -C $(BUILD)/beside
	$(MAKE) -s $(PARALLEL) -C $(BUILD)/beside BUILD=build all
	$(PYTHON) tools/bench_beside.py $(BUILD) $(BUILD)/beside/build $(PROOFS:%=$(BUILD)/beside/%)
	$(PYTHON) tools/bench_ladder.py $(BUILD) $(BUILD)/beside/build
else
	$(PYTHON) tools/bench.py $(BUILD) $(PROOFS)
	$(PYTHON) tools/bench_solve.py $(BUILD)
	$(PYTHON) tools/bench_tables.py $(BUILD)
	$(PYTHON) tools/bench_ladder.py $(BUILD)
endif

certificates: all ## rewrite the library's certificates
	for proof in $(PROOFS); do \
	  $(BUILD)/achieve verify --no-db --quiet $$proof --certificate $${proof%.yaml}.cert || exit; done
	for game in certificates/fewest/*.yaml; do \
	  $(BUILD)/achieve solve --no-db --quiet --fewest $$game --certificate $${game%.yaml}.cert || exit; done
	$(BUILD)/achieve solve --no-db --quiet --outcome certificates/refuted/silverman.yaml \
	  --certificate certificates/checks/silverman.cert; test $$? = 1

clean: ## remove what was built
	rm -rf $(BUILD)

$(BUILD)/achieve: $(call objects,$(CLI)) $(BUILD)/public/libachieve.a
	$(CC) $(CFLAGS) $(LDFLAGS) $(STATIC) $^ $(LIBRARIES) -o $@ 2>/dev/null || \
	  $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/achieve-check: $(KERNEL) $(wildcard verifier/kernel/*.h)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(KERNEL) -o $@

$(BUILD)/libachieve.a: $(call objects,$(LIBRARY))
	rm -f $@
	$(AR) rcs $@ $^

# The library that is installed: one object, with the header's functions and what they need. All
# other names are made local, so that they cannot clash with a user's.
$(BUILD)/public/achieve.o: $(BUILD)/libachieve.a verifier/achieve.h
	@mkdir -p $(@D)
	grep -o 'achieve_[a-z_]*(' verifier/achieve.h | tr -d '(' | sort -u >$(@D)/names
	$(call export_only,$(@D)/names,$<,$@)

$(BUILD)/public/libachieve.a: $(BUILD)/public/achieve.o
	rm -f $@
	$(AR) rcs $@ $<

$(BUILD)/$(SONAME): $(BUILD)/public/achieve.o
	$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) $< $(LIBRARIES) -o $@

$(BUILD)/$(SHARED): $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(TESTS): %: %.o $(call objects,$(TEST_SUPPORT)) $(BUILD)/libachieve.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -lcmocka -o $@

# The store's schema steps, in order, as the items of a C array of strings.
$(BUILD)/schema.inc: $(sort $(wildcard schemas/store-?.sql)) $(sort $(wildcard schemas/store-??.sql))
	@mkdir -p $(@D)
	for step in $^; do $(call c_string,$$step); echo ,; done >$@.new
	mv $@.new $@

$(BUILD)/verifier/api/store_format.o: $(BUILD)/schema.inc

# The web pages' scripts and style. Each file of a script uses those before it.
$(BUILD)/page_script.inc: $(addprefix verifier/draw/,page_rules.js page_cards.js page_shields.js \
  page_proof.js page_search.js page_match.js page_board.js page_views.js page.js)
$(BUILD)/atlas_script.inc: verifier/draw/atlas.js
$(BUILD)/page_style.inc: verifier/draw/page.css
$(BUILD)/page_script.inc $(BUILD)/atlas_script.inc $(BUILD)/page_style.inc:
	@mkdir -p $(@D)
	($(call c_string,$^)) >$@.new
	mv $@.new $@

$(BUILD)/verifier/draw/html.o: $(BUILD)/page_script.inc $(BUILD)/atlas_script.inc $(BUILD)/page_style.inc

# The emulated AVX-512 adds signed bytes that wrap, and passes wide vectors by value.
$(BUILD)/tests/test_vectors.o: override TUNING += -fwrapv -Wno-psabi

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(INCLUDES) $(WARNINGS) $(TUNING) $(RELOCATABLE) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
