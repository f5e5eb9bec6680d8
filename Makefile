.POSIX:
CC = cc
CFLAGS = -O2 -Wall -Wextra
LDFLAGS =

# What the code needs, whatever CFLAGS is set to.
COMPILE = $(CC) -std=c11 -D_XOPEN_SOURCE=700 -I. $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

BASE = base/cli.c base/console.c base/file.c base/message.c base/names.c base/text.c
GAME = deck.c game.c io/deal.c io/json.c io/rules.c io/scan.c io/setup.c
WAR = war.c io/log.c io/table.c
HEADERS = deck.h game.h base/cli.h base/console.h base/file.h base/message.h base/names.h \
	base/rng.h base/text.h io/cards.inc io/deal.h io/json.h io/log.h io/rules.h io/scan.h \
	io/setup.h io/table.h

all: war

war: $(WAR) $(GAME) $(BASE) $(HEADERS)
	$(COMPILE) -o $@ $(WAR) $(GAME) $(BASE)

# A string for each line. ? is escaped because C11 has trigraphs.
io/cards.inc: cards.txt
	tr -d '\r' < cards.txt | sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&",/' > $@

clean:
	rm -rf war build io/cards.inc

.PHONY: all clean
