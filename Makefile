.POSIX:

# To change one of these three, name it on the command line: make CFLAGS='-O2 -g'.
CC = cc
CFLAGS = -O2 -Wall -Wextra
CPPFLAGS =

# What the code needs, whatever CFLAGS is set to. The macro makes glibc and musl show what macOS
# and the BSDs show without one; asking for POSIX alone would hide parts of libc there.
REQUIRED = -std=c11 -D_GNU_SOURCE -I.
COMPILE = $(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS)
LINK = $(COMPILE) $(LDFLAGS) -o $@

PROGRAMS = war warsim tictactoe
all: $(PROGRAMS) build/check

# The programs. Each comes after the list of the objects that it adds.

BASE = base/canvas.o base/cli.o base/console.o base/json.o base/names.o base/screen.o \
	base/signals.o base/span.o base/text.o base/utf8.o base/wait.o
RULES = build/deck.o build/game.o
GAME = analysis/history.o analysis/loop.o analysis/odds.o \
	deal/cards.o deal/data.o deal/deal.o deal/escapes.o deal/file.o deal/hands.o deal/plain.o \
	deal/reader.o deal/record.o deal/rows.o deal/sheet.o deal/syntax.o \
	setup/replay.o setup/decks.o setup/options.o setup/rule_list.o setup/setup.o
VIEW = view/caption.o view/events.o view/log.o view/pictures.o view/prompt.o view/resume.o \
	view/seats.o view/sentences.o view/speech.o view/table.o view/view.o
war: war.c $(VIEW) $(GAME) $(RULES) $(BASE)
	$(LINK) war.c $(VIEW) $(GAME) $(RULES) $(BASE)

SIM = sim/batch.o sim/csv.o sim/every.o sim/progress.o sim/sample.o sim/statistics.o \
	sim/stock.o sim/tally.o \
	sim/endless/construct.o sim/endless/find.o sim/endless/pattern.o sim/endless/ranking.o \
	sim/fast/dealer.o sim/fast/duel.o sim/fast/fast.o sim/fast/multi.o sim/fast/order.o \
	sim/fast/plan.o sim/fast/walk.o
REPORTS = sim/report_json.o sim/report_text.o
SIM_LIBS = -pthread -lm
warsim: sim/warsim.c $(SIM) $(REPORTS) $(GAME) $(RULES) $(BASE)
	$(LINK) sim/warsim.c $(SIM) $(REPORTS) $(GAME) $(RULES) $(BASE) $(SIM_LIBS)

TTT = ttt/display.o ttt/frame.o ttt/grid.o ttt/match.o ttt/notation.o ttt/play.o ttt/players.o \
	ttt/rules.o
tictactoe: ttt/tictactoe.c $(TTT) $(BASE)
	$(LINK) ttt/tictactoe.c $(TTT) $(BASE)

# docs/check.sh starts this one, which is not installed.
CHECK = check/deals.o check/process.o check/referee.o check/report.o check/trial.o
build/check: check/check.c $(CHECK) $(GAME) $(RULES) $(BASE)
	$(LINK) check/check.c $(CHECK) $(GAME) $(RULES) $(BASE)

# The objects. All are compiled again when any header changes.

MODULES = $(BASE) $(TTT) $(GAME) $(VIEW) $(SIM) $(CHECK)
HEADERS = $(MODULES:.o=.h) deck.h game.h base/common.h base/rng.h deal/labels.h \
	sim/outcome.h sim/report.h sim/fast/tape.h sim/fast/vector.h
OBJECTS = $(MODULES) $(REPORTS) $(RULES)
$(OBJECTS): $(HEADERS)

.c.o:
	$(COMPILE) -c -o $@ $<

# These two go elsewhere, to keep the top folder clear.
build/deck.o: deck.c
	mkdir -p build
	$(COMPILE) -c -o $@ deck.c

build/game.o: game.c
	mkdir -p build
	$(COMPILE) -c -o $@ game.c

view/pictures.o: view/cards.inc
view/cards.inc: cards.txt view/cards.awk
	LC_ALL=C awk -f view/cards.awk cards.txt > $@ || { rm -f $@; exit 1; }

# The tests, the benchmark and the fuzzer

# -O1 compiles sooner, and Valgrind 3.19 cannot read clang's default debug format.
FOR_TESTS = -O1 -gdwarf-4
VALGRIND = valgrind
test: all build/examples build/tests
	@sh tests/all.sh $(VALGRIND)

build/examples: tests.c $(RULES)
	$(LINK) $(FOR_TESTS) tests.c $(RULES)

MAINS = war.c sim/warsim.c ttt/tictactoe.c
HELPERS = tests/check.c tests/games.c tests/process.c tests/reading.c tests/run.c tests/screen.c
TEST_HEADERS = $(HELPERS:.c=.h) tests/cases.h
SUITES = tests/analysis_tests.c tests/base_tests.c tests/checker_tests.c \
	tests/deal_json_csv_tests.c tests/deal_plain_tests.c tests/deal_round_trip_tests.c \
	tests/deal_spoilt_tests.c tests/ending_tests.c tests/every_tests.c tests/fast_tests.c \
	tests/job_tests.c tests/search_tests.c tests/shuffle_tests.c tests/signal_tests.c \
	tests/sim_tests.c tests/speech_tests.c tests/table_tests.c tests/terminal_tests.c \
	tests/ttt_screen_tests.c tests/ttt_tests.c tests/war_tests.c
build/tests: tests/runner.c $(SUITES) $(HELPERS) $(TEST_HEADERS) $(MAINS) $(OBJECTS)
	$(LINK) $(FOR_TESTS) -DNO_MAIN tests/runner.c $(SUITES) $(HELPERS) $(MAINS) $(OBJECTS) $(SIM_LIBS)

bench: build/bench
	build/bench

build/bench: tests/bench.c sim/warsim.c $(OBJECTS)
	$(LINK) -DNO_MAIN tests/bench.c sim/warsim.c $(OBJECTS) $(SIM_LIBS)

READERS = deal rules names war-prompt ttt-prompt board icons
FUZZ_SECONDS = 300
fuzz: build/fuzz
	for reader in $(READERS); do \
	    mkdir -p build/corpus/$$reader && READER=$$reader build/fuzz -dict=tests/fuzz_words.txt \
	        -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/ build/corpus/$$reader || exit; \
	done

# It compiles everything again; the objects only tell it when to.
build/fuzz: tests/fuzz.c $(HELPERS) $(TEST_HEADERS) $(MAINS) $(OBJECTS)
	clang $(REQUIRED) -O1 -g -DNO_MAIN -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    -o $@ tests/fuzz.c $(HELPERS) $(MAINS) deck.c game.c $(MODULES:.o=.c) $(REPORTS:.o=.c) \
	    $(SIM_LIBS)

# Installing

PREFIX ?= /usr/local

# Not every shell expands the ~ in PREFIX=~/.local, so that is done here.
FOLDERS = expand() { case $$1 in "~" | "~/"*) printf %s "$$HOME"; printf %s "$$1" | cut -c 2- ;; \
	    "~"*) echo "write out the folder $$1 in full" >&2; return 1 ;; *) printf %s "$$1" ;; esac; }; \
	root=`expand "$(DESTDIR)"` && prefix=`expand "$(PREFIX)"` || exit; \
	bin=$$root$$prefix/bin man=$$root$$prefix/share/man/man6

# An old copy is removed first: macOS is reported to kill a program that was written over in place.
install: $(PROGRAMS)
	@$(FOLDERS); umask 022 && mkdir -p "$$bin" "$$man" && for name in $(PROGRAMS); do \
	    rm -f "$$bin/$$name" "$$man/$$name.6" && \
	    cp $$name "$$bin" && chmod 755 "$$bin/$$name" && \
	    cp docs/$$name.6 "$$man" && chmod 644 "$$man/$$name.6" || exit; \
	done && echo "Installed $(PROGRAMS) in $$bin."

uninstall:
	@$(FOLDERS); for name in $(PROGRAMS); do rm -f "$$bin/$$name" "$$man/$$name.6" || exit; done

dist:
	name=war-`sed -n 's/^.define VERSION "\(.*\)"/\1/p' base/cli.h` && \
	rm -rf build/$$name && mkdir -p build/$$name && \
	cp -R Makefile README.md cards.txt war.c deck.[ch] game.[ch] tests.c analysis base check deal \
	    docs setup sim tests ttt view .ci .clang-format .clang-tidy .gitattributes .gitignore \
	    build/$$name && \
	(cd build/$$name && rm -f view/cards.inc */*.o */*/*.o) && \
	(cd build && tar -cf $$name.tar $$name) && gzip < build/$$name.tar > $$name.tar.gz

clean:
	rm -rf $(PROGRAMS) a.out build view/cards.inc war-*.tar.gz */*.o */*/*.o */*.gc?? */*/*.gc??

.PHONY: all test bench fuzz install uninstall dist clean
