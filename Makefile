.POSIX:
CC = cc
CFLAGS = -O2 -Wall -Wextra
LDFLAGS =
# Set, because bmake's default hides the system headers when DESTDIR is given.
CPPFLAGS =
PREFIX = /usr/local

# What the code needs, whatever CFLAGS is set to. The macro makes glibc and musl show what macOS
# and the BSDs show without one; asking for POSIX alone would hide parts of libc there.
REQUIRED = -std=c11 -D_GNU_SOURCE -I.
COMPILE = $(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
SIM_LIBS = -pthread -lm

PROGRAMS = war warsim tictactoe

# Each module is a source and its header. A program depends on just the modules that it is made of.
BASE = base/cli.c base/console.c base/message.c base/names.c base/signals.c base/text.c
GAME = deck.c game.c base/data.c base/file.c base/json.c engine/decks.c engine/loop.c \
	io/deal.c io/deal_data.c io/deal_judge.c io/deal_numbers.c io/deal_rows.c io/deal_words.c \
	io/hands.c io/record.c io/rule_list.c io/setup.c io/spelling.c
WAR = base/canvas.c engine/odds.c engine/story.c io/caption.c io/events.c io/log.c \
	io/pictures.c io/resume.c io/seats.c io/table.c io/view.c
SIM = sim/batch.c sim/construct.c sim/duel.c sim/every.c sim/fast.c sim/find.c sim/melee.c \
	sim/pattern.c sim/plan.c sim/ranking.c sim/report.c sim/sample.c sim/stock.c sim/tally.c
TTT = ttt/grid.c ttt/match.c ttt/players.c ttt/rules.c
HELPERS = tests/check.c tests/games.c tests/process.c tests/run.c tests/screen.c

WAR_SOURCES = war.c $(WAR) $(GAME) $(BASE)
SIM_SOURCES = sim/warsim.c $(SIM) $(GAME) $(BASE)
TTT_SOURCES = ttt/tictactoe.c $(TTT) $(BASE)
SOURCES = war.c sim/warsim.c ttt/tictactoe.c $(WAR) $(SIM) $(TTT) $(GAME) $(BASE)
TESTS = tests.c tests/base_tests.c tests/deal_tests.c tests/property_tests.c \
	tests/search_tests.c tests/shuffle_tests.c tests/signal_tests.c tests/sim_tests.c \
	tests/table_tests.c tests/ttt_tests.c tests/war_tests.c

BASE_HEADERS = $(BASE:.c=.h) base/rng.h
WAR_HEADERS = $(WAR:.c=.h) $(GAME:.c=.h) $(BASE_HEADERS) io/cards.inc
SIM_HEADERS = $(SIM:.c=.h) $(GAME:.c=.h) $(BASE_HEADERS)
TTT_HEADERS = $(TTT:.c=.h) $(BASE_HEADERS)
HEADERS = $(WAR_HEADERS) $(SIM_HEADERS) $(TTT_HEADERS) $(HELPERS:.c=.h)

all: $(PROGRAMS)

war: $(WAR_SOURCES) $(WAR_HEADERS)
	$(COMPILE) -o $@ $(WAR_SOURCES)

warsim: $(SIM_SOURCES) $(SIM_HEADERS)
	$(COMPILE) -o $@ $(SIM_SOURCES) $(SIM_LIBS)

tictactoe: $(TTT_SOURCES) $(TTT_HEADERS)
	$(COMPILE) -o $@ $(TTT_SOURCES)

io/cards.inc: cards.txt io/cards.awk
	LC_ALL=C awk -f io/cards.awk cards.txt > $@ || { rm -f $@; exit 1; }

# Valgrind 3.19 cannot read clang's default debug format, hence -gdwarf-4.
build/tests: $(TESTS) $(HELPERS) $(SOURCES) $(HEADERS) tests/cases.h
	mkdir -p build
	$(COMPILE) -gdwarf-4 -DNO_MAIN -o $@ $(TESTS) $(HELPERS) $(SOURCES) $(SIM_LIBS)

VALGRIND = valgrind
test: $(PROGRAMS) build/tests
	@if command -v $(VALGRIND) > /dev/null; then \
	    echo "The tests run under Valgrind: any memory error or leak fails its test."; \
	    $(VALGRIND) -q --error-exitcode=1 --leak-check=full --show-leak-kinds=all \
	        --errors-for-leak-kinds=all build/tests; \
	else \
	    echo "Valgrind was not found, so memory is not checked."; build/tests; \
	fi

build/bench: tests/bench.c $(SIM_SOURCES) $(SIM_HEADERS)
	mkdir -p build
	$(COMPILE) -DNO_MAIN -o $@ tests/bench.c $(SIM_SOURCES) $(SIM_LIBS)

bench: build/bench
	build/bench

build/fuzz: tests/fuzz.c $(HELPERS) $(SOURCES) $(HEADERS)
	mkdir -p build
	clang $(REQUIRED) -O1 -g -DNO_MAIN -fno-sanitize-recover=all \
	    -fsanitize=fuzzer,address,undefined -o $@ tests/fuzz.c $(HELPERS) $(SOURCES) $(SIM_LIBS)

READERS = deal rules names war-prompt ttt-prompt board icons
FUZZ_SECONDS = 300
fuzz: build/fuzz
	for reader in $(READERS); do \
	    mkdir -p build/corpus/$$reader && READER=$$reader build/fuzz -dict=tests/fuzz_words.txt \
	        -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/ build/corpus/$$reader || exit; \
	done

# Not every shell expands the ~ in PREFIX=~/.local, so that is done here.
FOLDERS = expand() { case $$1 in "~" | "~/"*) printf %s "$$HOME"; printf %s "$$1" | cut -c 2- ;; \
	    "~"*) echo "write out the folder $$1 in full" >&2; return 1 ;; *) printf %s "$$1" ;; esac; }; \
	root=`expand "$(DESTDIR)"` && prefix=`expand "$(PREFIX)"` || exit; \
	bin=$$root$$prefix/bin man=$$root$$prefix/share/man/man6
install: $(PROGRAMS)
	@$(FOLDERS); umask 022 && mkdir -p "$$bin" "$$man" && for name in $(PROGRAMS); do \
	    cp -f $$name "$$bin" && chmod 755 "$$bin/$$name" && \
	    cp -f docs/$$name.6 "$$man" && chmod 644 "$$man/$$name.6" || exit; \
	done && echo "Installed $(PROGRAMS) in $$bin."

uninstall:
	@$(FOLDERS); for name in $(PROGRAMS); do rm -f "$$bin/$$name" "$$man/$$name.6" || exit; done

dist:
	name=war-`sed -n 's/^.define VERSION "\(.*\)"/\1/p' base/cli.h` && \
	rm -rf build/$$name && mkdir -p build/$$name && \
	cp -R Makefile README.md cards.txt war.c deck.[ch] game.[ch] tests.c base docs engine io sim \
	    tests ttt .ci .clang-format .clang-tidy .gitignore build/$$name && \
	rm -f build/$$name/io/cards.inc && \
	(cd build && tar -cf $$name.tar $$name) && gzip < build/$$name.tar > $$name.tar.gz

clean:
	rm -rf $(PROGRAMS) build io/cards.inc war-*.tar.gz

.PHONY: all test bench fuzz install uninstall dist clean
