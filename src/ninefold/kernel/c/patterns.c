/* The cell patterns behind wings and uniqueness arguments. See patterns.py. */
#include "board.h"

typedef struct {
    Wide cells, marked;
    uint32_t digits;
} Pattern;

typedef struct {
    Board board;
    Pattern *found;
    int size, count, capacity;
} Search;

static void report(Search *search, Cells cells, Cells marked, Digits digits) {
    if (search->count < search->capacity)
        search->found[search->count] = (Pattern){widen(cells), widen(marked), digits};
    search->count++;
}

/* The cells that could join `cell` without letting a digit other than `loose` repeat. */
static Cells compatible(const Board *board, int cell, Digits loose) {
    Cells rivals = 0;
    EACH_BIT(digit, board->candidates[cell] & ~loose) rivals |= board->places[digit];
    return (RULES(board->rules)->peers[cell] | ~rivals) & ~CELL[cell];
}

static void bend(Search *search, Cells usable, Cells cells, Cells targets, Digits digits, Digits loose) {
    const Board *board = &search->board;
    if (count_cells(cells) == search->size) {
        int shared = 0;
        EACH_BIT(digit, digits) shared += count_cells(board->places[digit] & cells) > 1;
        if (shared == search->size) report(search, cells, targets, loose);
        return;
    }
    if (__builtin_popcount(digits) == search->size) /* so no other digit may join */
        EACH_BIT(digit, RULES(board->rules)->all_digits ^ digits) usable &= ~board->places[digit];
    if (count_cells(cells | usable) < search->size) return;
    EACH_CELL(cell, usable) {
        Digits own = board->candidates[cell];
        Cells left = own & loose ? targets & RULES(board->rules)->peers[cell] : targets;
        usable ^= CELL[cell];
        if (left && __builtin_popcount(digits | own) <= search->size)
            bend(search, usable & compatible(board, cell, loose), cells | CELL[cell], left, digits | own, loose);
    }
}

static Cells with_two_to(const Board *board, int most) {
    Cells cells = 0;
    for (int cell = 0; cell < RULES(board->rules)->cells; cell++) {
        int width = __builtin_popcount(board->candidates[cell]);
        if (width >= 2 && width <= most) cells |= CELL[cell];
    }
    return cells;
}

/* Every search gives how many it found, which may be more than fit in `found`.
 * This one reports a set once for each two of its cells that could both hold the loose digit. */
EXPORT int ninefold_bent_sets(const Packed *packed, int size, Pattern *found, int capacity) {
    Search search = {.size = size, .found = found, .capacity = capacity};
    const Board *board = &search.board;
    const Rules *rules = PACKED_RULES(packed);
    unpack(packed, &search.board);
    Cells usable = with_two_to(board, size), later = usable;
    EACH_CELL(one, usable) {
        later ^= CELL[one];
        EACH_BIT(digit, board->candidates[one]) {
            Digits loose = 1 << digit;
            Cells with_one = usable & compatible(board, one, loose), places = board->places[digit];
            EACH_CELL(other, later & with_one & places & ~rules->peers[one]) {
                Digits digits = board->candidates[one] | board->candidates[other];
                Cells targets = places & rules->peers[one] & rules->peers[other];
                if (targets && __builtin_popcount(digits) <= size)
                    bend(&search, with_one & compatible(board, other, loose), CELL[one] | CELL[other],
                         targets, digits, loose);
            }
        }
    }
    return search.count;
}

EXPORT int ninefold_remote_pairs(const Packed *packed, Pattern *found, int capacity) {
    Search search = {.found = found, .capacity = capacity};
    const Board *board = &search.board;
    const Rules *rules = PACKED_RULES(packed);
    unpack(packed, &search.board);
    Cells bivalue = with_two_to(board, 2), later = bivalue;
    EACH_CELL(one, bivalue) {
        Digits pair = board->candidates[one];
        later ^= CELL[one];
        EACH_BIT(digit, pair) {
            Cells places = board->places[digit], link = board->places[__builtin_ctz(pair ^ 1 << digit)];
            EACH_CELL(other, later & places & link & ~rules->peers[one]) {
                Cells targets = places & rules->peers[one] & rules->peers[other];
                Cells unseen = link & ~(rules->peers[one] | rules->peers[other]);
                int house = targets ? 0 : rules->houses;
                while (house < rules->houses && (rules->house[house] & unseen || !(rules->house[house] & link))) house++;
                if (house < rules->houses) report(&search, CELL[one] | CELL[other], targets, 1 << digit);
            }
        }
    }
    return search.count;
}

/* Roof cells that do not see each other give nothing without one extra digit or a confined one. */
static int is_promising(const Board *board, Cells cells, Cells roof, Digits digits) {
    const Rules *rules = RULES(board->rules);
    Digits extras = 0;
    EACH_CELL(cell, cells) {
        Cells outside = (rules->house[rules->houses_of[cell][0]] | rules->house[rules->houses_of[cell][1]]) & ~cells;
        extras |= board->candidates[cell] & ~digits;
        EACH_BIT(digit, digits) if (!(board->places[digit] & outside)) return 1;
    }
    int corner = first_cell(roof);
    return !(extras & (extras - 1)) || (count_cells(roof) < 3 && !(roof & ~rules->peers[corner] & ~CELL[corner]));
}

/* Within `set`, the next larger subset with as many members; 0 after the last. */
static uint32_t next_subset(uint32_t subset, uint32_t set) {
    uint32_t next = ((subset | ~set) + (subset & -subset)) & set;
    for (int owed = next ? __builtin_popcount(subset) - __builtin_popcount(next) : 0; owed--; set &= set - 1)
        next |= set & -set;
    return next;
}

static uint32_t first_subset(int size, uint32_t set) {
    uint32_t subset = 0;
    for (; size && set; size--, set &= set - 1) subset |= set & -set;
    return size ? 0 : subset;
}

#define EACH_SUBSET(subset, size, set) \
    for (uint32_t subset = first_subset(size, set); subset; subset = next_subset(subset, set))

/* Exchanging the two cells of each rung must leave every house its digits. So beyond the lines,
 * a house holds whole rungs or one whole side. `at` has those houses, by side and rung. */
static int can_trade(const Houses *at[2], uint32_t rungs, int in_rows) {
    Houses uneven = 0, across = 0, all[2] = {~(Houses)0, ~(Houses)0}, any[2] = {0, 0};
    EACH_BIT(rung, rungs) {
        for (int side = 0; side < 2; side++) all[side] &= at[side][rung], any[side] |= at[side][rung];
        uneven |= at[0][rung] ^ at[1][rung], across |= at[0][rung] & at[1][rung];
    }
    if (all[0] & all[1] || uneven & ~(all[0] & ~any[1]) & ~(all[1] & ~any[0])) return 0;
    if (__builtin_popcount(rungs) > 2) return 1;
    /* A rectangle is a strip both ways. Take it once: where that can be, with houses for rungs. */
    return in_rows ? across || !uneven : across && !uneven;
}

static void try_strip(Search *search, const Digits *allowed, const int *lines, int rungs, int entries) {
    const Board *board = &search->board;
    const Rules *rules = RULES(board->rules);
    Digits options[6], in_line[2] = {0, 0};
    int cells[6], count = 0, filled = 0;
    EACH_BIT(rung, rungs) for (int side = 0; side < 2; side++, count++) {
        int cell = cells[count] = rules->cells_in[lines[side]][rung];
        options[count] = (board->candidates[cell] | 1 << board->values[cell]) & rules->all_digits;
        in_line[side] |= options[count];
        filled += board->values[cell] != 0;
    }
    if (entries && (filled < 2 || filled == count)) return;
    EACH_SUBSET(digits, search->size, in_line[0] & in_line[1]) {
        Cells all = 0, roof = 0;
        int index = 0;
        for (; index < count && options[index] & digits; index++) {
            if (!entries && __builtin_popcount(allowed[cells[index]] & digits) < 2) break;
            all |= CELL[cells[index]];
            if (options[index] & ~digits) roof |= CELL[cells[index]];
        }
        if (index == count && roof && count_cells(roof) <= 5 - search->size && is_promising(board, all, roof, digits))
            report(search, all, roof, digits);
    }
}

/* The `usable` cells are the empty ones, or with `entries` all that are not given. */
EXPORT int ninefold_strips(const Packed *packed, int size, const Wide *usable, int entries,
                           Pattern *found, int capacity) {
    const Rules *rules = PACKED_RULES(packed);
    Search search = {.size = size, .found = found, .capacity = capacity};
    Digits placed[MOST_HOUSES] = {0}, allowed[MOST_CELLS];
    uint32_t open[2 * MOST_DIGITS] = {0};
    unpack(packed, &search.board);
    for (int cell = 0; cell < rules->cells; cell++)
        EACH_HOUSE_OF(house, cell) placed[house] |= 1 << search.board.values[cell];
    EACH_CELL(cell, narrow(usable)) {
        int row = rules->houses_of[cell][0], column = rules->houses_of[cell][1];
        allowed[cell] = rules->all_digits;
        EACH_HOUSE_OF(house, cell) allowed[cell] &= ~placed[house];
        open[row] |= 1 << (column - rules->size);
        open[column] |= 1 << row;
    }
    Houses beyond[2 * MOST_DIGITS][MOST_DIGITS], met[2 * MOST_DIGITS] = {0};
    for (int line = 0; line < 2 * rules->size; line++)
        EACH_BIT(rung, open[line])
            met[line] |= beyond[line][rung] =
                rules->houses_at[rules->cells_in[line][rung]] & ~(ONE_HOUSE(2 * rules->size) - 1);
    for (int one = 0; one < 2 * rules->size; one++)
        for (int other = one + 1; other / rules->size == one / rules->size; other++) {
            int lines[2] = {one, other}, all_in_regions = rules->regions == rules->size;
            if (size == 2 && all_in_regions && !(met[one] & met[other])) continue; /* the other way */
            EACH_SUBSET(rungs, size, open[one] & open[other])
                if (can_trade((const Houses *[]){beyond[one], beyond[other]}, rungs, one < rules->size))
                    try_strip(&search, allowed, lines, rungs, entries);
        }
    return search.count;
}
