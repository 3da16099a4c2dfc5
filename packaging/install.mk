# Installing and packaging. The Makefile includes this, and docs/installing.md describes it.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
INSTALL ?= install

version := $(shell sed -n 's/^constexpr .* version = "\(.*\)";$$/\1/p' src/cli/options.cpp)
completion_dir := $(DATADIR)/bash-completion/completions
doc_dir := $(DATADIR)/doc/warren
dist_name := warren-$(version)
dist_files := .ci .clang-format .clang-tidy .gitignore LICENSE Makefile README.md \
              bench docs examples fuzz include levels packaging scripts src tests

.PHONY: install uninstall dist deb

# $(call put,MODE,FILES,FOLDER[,NEW NAME])
put = $(INSTALL) -d "$(DESTDIR)$(3)" && $(INSTALL) -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"
# $(call take,FILES,FOLDER) removes what `put` put there.
take = for name in $(notdir $(1)); do rm -f "$(DESTDIR)$(2)/$$name" || exit; done
# $(call prune,FOLDER) removes a folder of our own, unless someone has added to it.
prune = rmdir "$(DESTDIR)$(1)" 2>/dev/null || true
headers = $(wildcard include/warren/$(1)/*.hpp)
pages := $(wildcard docs/*.*)

define newline


endef

install: $(out)/warren $(out)/libwarren.a $(out)/warren.6 $(out)/warren.bash
	@$(call put,755,$(out)/warren,$(BINDIR))
	@$(call put,644,$(out)/warren.6,$(MANDIR)/man6)
	@$(call put,644,$(out)/warren.bash,$(completion_dir),warren)
	@$(call put,644,README.md LICENSE,$(doc_dir))
	@$(call put,644,$(pages),$(doc_dir)/docs)
	@$(call put,644,$(out)/libwarren.a,$(LIBDIR))
	$(foreach part,$(library_parts),@$(call put,644,$(call headers,$(part)),$(INCLUDEDIR)/warren/$(part))$(newline))
	@$(INSTALL) -d "$(DESTDIR)$(LIBDIR)/pkgconfig"
	@packaging/pkg-config.sh $(version) "$(PREFIX)" "$(LIBDIR)" "$(INCLUDEDIR)" \
	    > "$(DESTDIR)$(LIBDIR)/pkgconfig/warren.pc"
	@chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/warren.pc"
	@echo "installed $(DESTDIR)$(BINDIR)/warren"

uninstall:
	@$(call take,warren,$(BINDIR))
	@$(call take,warren.6,$(MANDIR)/man6)
	@$(call take,warren,$(completion_dir))
	@$(call take,$(pages),$(doc_dir)/docs) && $(call prune,$(doc_dir)/docs)
	@$(call take,README.md LICENSE,$(doc_dir)) && $(call prune,$(doc_dir))
	@$(call take,libwarren.a,$(LIBDIR))
	@$(call take,warren.pc,$(LIBDIR)/pkgconfig)
	$(foreach part,$(library_parts),@$(call take,$(call headers,$(part)),$(INCLUDEDIR)/warren/$(part))$(newline))
	@$(foreach part,$(library_parts),$(call prune,$(INCLUDEDIR)/warren/$(part));)
	@$(call prune,$(INCLUDEDIR)/warren)

dist:
	@mkdir -p build
	@tar -czf build/$(dist_name).tar.gz --transform 's,^,$(dist_name)/,S' --exclude __pycache__ \
	    --sort=name --owner=0 --group=0 --numeric-owner $(dist_files)
	@echo "packed  build/$(dist_name).tar.gz"

deb: $(out)/warren
	@rm -rf $(out)/deb
	@$(MAKE) install PREFIX=/usr DESTDIR=$(out)/deb/root
	@packaging/deb.sh $(version) $(out)/deb $(out)

# Both are written from the program's own --help, so they cannot fall behind it.
# Each is removed first, because `sudo make install` may have left one that is root's.
$(out)/help.tsv: $(out)/warren packaging/help.sh
	@rm -f $@ && packaging/help.sh $< > $@

$(out)/warren.6: $(out)/help.tsv packaging/man.awk packaging/warren.6.in
	@rm -f $@ && awk -F '\t' -v version=$(version) -f packaging/man.awk $< packaging/warren.6.in > $@

$(out)/warren.bash: $(out)/help.tsv packaging/completion.awk packaging/completion.bash
	@rm -f $@ && awk -F '\t' -f packaging/completion.awk $< packaging/completion.bash > $@
