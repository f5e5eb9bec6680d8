.POSIX:
CC = cc
CFLAGS = -O2 -Wall -Wextra
LDFLAGS =
# Set, because bmake's default hides the system headers when DESTDIR is given.
CPPFLAGS =
PREFIX = /usr/local

# What the code needs, whatever CFLAGS is set to.
REQUIRED = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I.
COMPILE = $(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
SIM_LIBS = -pthread -lm

PROGRAMS = war warsim tictactoe
BASE = base/cli.c base/console.c base/file.c base/message.c base/names.c base/text.c
GAME = deck.c game.c io/deal.c io/json.c io/rule_list.c io/scan.c io/setup.c
WAR = war.c io/log.c io/table.c
SIM = sim/batch.c sim/fast.c sim/report.c sim/tally.c sim/warsim.c
TTT = ttt/grid.c ttt/match.c ttt/players.c ttt/rules.c ttt/tictactoe.c
SOURCES = $(WAR) $(SIM) $(TTT) $(GAME) $(BASE)
TESTS = tests.c base/check.c base/base_tests.c io/deal_tests.c io/war_tests.c sim/sim_tests.c \
	ttt/ttt_tests.c
HEADERS = deck.h game.h io/cards.inc \
	base/cli.h base/console.h base/file.h base/message.h base/names.h base/rng.h base/text.h \
	io/deal.h io/json.h io/log.h io/rule_list.h io/scan.h io/setup.h io/table.h \
	sim/batch.h sim/fast.h sim/report.h sim/tally.h ttt/grid.h ttt/match.h ttt/players.h ttt/rules.h

all: $(PROGRAMS)

war: $(WAR) $(GAME) $(BASE) $(HEADERS)
	$(COMPILE) -o $@ $(WAR) $(GAME) $(BASE)

warsim: $(SIM) $(GAME) $(BASE) $(HEADERS)
	$(COMPILE) -o $@ $(SIM) $(GAME) $(BASE) $(SIM_LIBS)

tictactoe: $(TTT) $(BASE) $(HEADERS)
	$(COMPILE) -o $@ $(TTT) $(BASE)

# A string for each line. ? is escaped because C11 has trigraphs.
io/cards.inc: cards.txt
	tr -d '\r' < cards.txt | sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&",/' > $@

# Valgrind 3.19 cannot read clang's default debug format, hence -gdwarf-4.
build/tests: $(TESTS) $(SOURCES) $(HEADERS) base/check.h io/cases.h io/random_game.h
	mkdir -p build
	$(COMPILE) -gdwarf-4 -DNO_MAIN -o $@ $(TESTS) $(SOURCES) $(SIM_LIBS)

VALGRIND = valgrind
test: $(PROGRAMS) build/tests
	@if command -v $(VALGRIND) > /dev/null; then \
	    $(VALGRIND) -q --error-exitcode=1 --leak-check=full --show-leak-kinds=all \
	        --errors-for-leak-kinds=all build/tests; \
	else \
	    echo "Valgrind was not found, so memory is not checked."; build/tests; \
	fi

build/bench: sim/bench.c $(SIM) $(GAME) $(BASE) $(HEADERS)
	mkdir -p build
	$(COMPILE) -DNO_MAIN -o $@ sim/bench.c $(SIM) $(GAME) $(BASE) $(SIM_LIBS)

bench: build/bench
	build/bench

build/fuzz: fuzz/fuzz.c $(SOURCES) $(HEADERS) base/check.c base/check.h
	mkdir -p build
	clang $(REQUIRED) -O1 -g -DNO_MAIN -fno-sanitize-recover=all \
	    -fsanitize=fuzzer,address,undefined -o $@ fuzz/fuzz.c base/check.c $(SOURCES) $(SIM_LIBS)

READERS = deal rules names war-prompt ttt-prompt board icons
FUZZ_SECONDS = 300
fuzz: build/fuzz
	for reader in $(READERS); do \
	    mkdir -p build/corpus/$$reader && READER=$$reader build/fuzz -dict=fuzz/words.txt \
	        -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/ build/corpus/$$reader || exit; \
	done

BIN = $(DESTDIR)$(PREFIX)/bin
MAN = $(DESTDIR)$(PREFIX)/share/man/man6
install: $(PROGRAMS)
	umask 022 && mkdir -p "$(BIN)" "$(MAN)"
	for name in $(PROGRAMS); do \
	    cp -f $$name "$(BIN)" && chmod 755 "$(BIN)/$$name" && \
	    cp -f docs/$$name.6 "$(MAN)" && chmod 644 "$(MAN)/$$name.6" || exit; \
	done

uninstall:
	for name in $(PROGRAMS); do rm -f "$(BIN)/$$name" "$(MAN)/$$name.6" || exit; done

dist:
	name=war-`sed -n 's/^.define VERSION "\(.*\)"/\1/p' base/cli.h` && \
	rm -rf build/$$name && mkdir -p build/$$name && \
	cp -R Makefile README.md cards.txt war.c deck.[ch] game.[ch] tests.c base docs fuzz io sim ttt \
	    .ci .clang-format .clang-tidy .gitignore build/$$name && rm -f build/$$name/io/cards.inc && \
	(cd build && tar -cf $$name.tar $$name) && gzip < build/$$name.tar > $$name.tar.gz

clean:
	rm -rf $(PROGRAMS) build io/cards.inc war-*.tar.gz

.PHONY: all test bench fuzz install uninstall dist clean
