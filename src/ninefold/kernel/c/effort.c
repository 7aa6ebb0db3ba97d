/* Plays a puzzle as a person might, and adds up how hard each move is to find. See effort.py. */
#include "clues.h"

enum { PLAYS = 8, DEEPEST = 12, UNIT = 64, MOST_WORK = 100000000 };
enum { IN_A_BOX = 20 }; /* how readily such a single is seen */

typedef struct {
    Houses changed;
    int is_broken;
    uint64_t unpassed[CLUE_WORDS];
    Digits options[MOST_CELLS], placed[MOST_HOUSES]; /* a filled cell keeps its digit */
    Cells empty, places[MOST_DIGITS + 1];            /* the options again, by digit */
} Grid;

typedef struct {
    const Rules *rules;
    const uint8_t *solution;
    int naked, visibility[MOST_HOUSES], fewest;
    uint8_t home[MOST_DIGITS + 1][MOST_HOUSES]; /* each digit's cell */
    uint32_t name[MOST_CELLS];
    int64_t work;
    Pass pass;
} Game;

/* Of options that the cell has. The caller sees to `places`. */
static inline void lose(const Rules *rules, Grid *grid, int cell, Digits struck) {
    grid->is_broken |= !(grid->options[cell] ^= struck);
    grid->changed |= RULES(rules)->houses_at[cell];
    for (int word = 0, words = RULES(rules)->clue_words; word < words; word++)
        grid->unpassed[word] |= RULES(rules)->clues_at[cell * words + word];
}

static inline void strike(const Rules *rules, Grid *grid, int cell, Digits digits) {
    Digits struck = grid->options[cell] & digits;
    if (struck) lose(rules, grid, cell, struck);
    EACH_BIT(digit, struck) grid->places[digit] ^= CELL[cell];
}

static void place(const Rules *given, Grid *grid, int cell, int digit) {
    const Rules *rules = RULES(given);
    grid->empty ^= CELL[cell];
    EACH_HOUSE_OF(house, cell) grid->placed[house] |= 1 << digit;
    strike(rules, grid, cell, ~(1 << digit));
    EACH_CELL(peer, rules->peers[cell] & grid->places[digit]) lose(rules, grid, peer, 1 << digit);
    grid->places[digit] &= ~rules->peers[cell];
    EACH_PAIRING(pairing, cell) strike(rules, grid, pairing->other, pairing->bans[digit]);
}

/* The digits with one place in a house; or all bits, if some digit has none. */
static inline Digits lone_digits(const Rules *given, const Grid *grid, int house) {
    const Rules *rules = RULES(given);
    Digits once = 0, twice = 0;
    for (int index = 0; index < rules->size; index++) {
        Digits digits = grid->options[rules->cells_in[house][index]];
        twice |= once & digits, once |= digits;
    }
    return once == rules->all_digits ? once & ~twice : (Digits)~0;
}

/* Makes one pass over each waiting clue from `first` up to `end`. Gives whether any struck. */
static int pass_clues(Game *game, Grid *grid, int first, int end) {
    const Rules *rules = RULES(game->rules);
    Houses before = grid->changed;
    grid->changed = 0;
    for (int number = first; number < end && !grid->is_broken; number++) {
        if (!(grid->unpassed[number / 64] >> number % 64 & 1)) continue;
        const Clue *clue = &rules->clues[number];
        grid->unpassed[number / 64] ^= 1ull << number % 64;
        if ((grid->is_broken = !run_pass(&game->pass, clue, grid->options))) break;
        game->work += 10 * game->pass.visited;
        for (int index = 0; index < clue->length; index++) strike(rules, grid, cells_of_clue(clue)[index], ~game->pass.supported[index]);
        EACH_BIT(digit, unsettled_certain(&game->pass, clue))
            EACH_CELL(cell, locked_out(rules, &game->pass, clue, digit)) strike(rules, grid, cell, 1 << digit);
    }
    int has_struck = grid->changed != 0;
    grid->changed |= before;
    return has_struck;
}

/* Places all the open singles at once, which no disguise can reorder. */
static void play_round(Game *game, Grid *grid) {
    const Rules *rules = RULES(game->rules);
    Digits forced[MOST_CELLS] = {0};
    Cells once = 0, twice = 0;
    for (int digit = 1; digit <= rules->size; digit++) twice |= once & grid->places[digit], once |= grid->places[digit];
    Cells open = grid->empty & ~twice;
    Houses houses = grid->changed;
    grid->changed = 0, game->work += rules->cells;
    EACH_CELL(cell, open) forced[cell] = grid->options[cell];
    EACH_HOUSE(house, houses) {
        Digits lone = lone_digits(rules, grid, house);
        if ((grid->is_broken |= lone & 1)) return;
        EACH_BIT(digit, lone & ~grid->placed[house]) {
            int cell = first_cell(grid->places[digit] & rules->house[house]);
            forced[cell] |= 1 << digit, open |= CELL[cell];
        }
    }
    EACH_CELL(cell, open) {
        grid->is_broken |= !is_single(forced[cell]);
        place(rules, grid, cell, __builtin_ctz(forced[cell]));
    }
    if (rules->clue_count) pass_clues(game, grid, 0, rules->clue_count);
}

/* In how many rounds a wrong candidate breaks the grid; 0 if it takes more than `most`. */
static int depth_of(Game *game, const Grid *stalled, int cell, int digit, int most) {
    Grid grid = *stalled;
    grid.changed = 0;
    place(game->rules, &grid, cell, digit);
    for (int depth = 1; depth <= most && grid.changed; depth++) {
        if (!grid.is_broken) play_round(game, &grid);
        if (grid.is_broken) return depth;
    }
    return 0;
}

/* Strikes the wrong candidates that break the grid soonest, or else gives away the cell with the
 * fewest. Gives how well hidden that was: (depth + 1 / ways)^2, in units. */
static int get_past_stall(Game *game, Grid *grid) {
    const Rules *rules = RULES(game->rules);
    if (rules->clue_count && pass_clues(game, grid, 0, rules->stated_clues)) return UNIT / 4;
    if (rules->clue_count && pass_clues(game, grid, rules->stated_clues, rules->clue_count)) return UNIT;
    Digits refuted[MOST_CELLS] = {0};
    int depth = DEEPEST, ways = 0;
    for (int cell = 0; cell < rules->cells && game->work < MOST_WORK; cell++)
        EACH_BIT(digit, grid->options[cell] & ~(1 << game->solution[cell])) {
            int own = depth_of(game, grid, cell, digit, depth);
            if (own && own < depth) __builtin_memset(refuted, 0, sizeof refuted), depth = own, ways = 0;
            if (own) refuted[cell] |= 1 << digit, ways++;
        }
    uint64_t least = ~0ull;
#define RANK(cell) ((uint64_t)__builtin_popcount(grid->options[cell]) << 32 | game->name[cell])
    for (int cell = 0; !ways && cell < rules->cells; cell++)
        if (grid->empty & CELL[cell] && RANK(cell) < least) least = RANK(cell);
    for (int cell = 0; cell < rules->cells; cell++)
        strike(rules, grid, cell, !ways && RANK(cell) == least ? ~(1 << game->solution[cell]) : refuted[cell]);
    if (!ways) depth = DEEPEST + 1, ways = 1;
    return (int64_t)UNIT * (depth * ways + 1) * (depth * ways + 1) / ways / ways;
}

#define MIX(x) (x = (x ^ x >> 16) * 0x9e3779b1u, x = (x ^ x >> 15) * 0x85ebca77u, x ^ x >> 13)
static inline uint32_t mixed(uint32_t x) { return MIX(x); }

/* Names each cell by its surroundings alone, so that it has the same luck in every disguise. */
static void name_cells(Game *game, const Grid *grid) {
    const Rules *rules = RULES(game->rules);
    for (int cell = 0; cell < rules->cells; cell++) game->name[cell] = mixed(1 + !(grid->empty & CELL[cell]) + 2 * __builtin_popcount(grid->options[cell]));
    for (int turn = 0; turn < 2; turn++) {
        uint32_t of_house[MOST_HOUSES] = {0}, of_digit[MOST_DIGITS + 1] = {0};
        for (int cell = 0; cell < rules->cells; cell++) {
            of_digit[game->solution[cell]] += game->name[cell];
            EACH_HOUSE_OF(house, cell) of_house[house] += game->name[cell];
        }
        for (int cell = 0; cell < rules->cells; cell++) {
            uint32_t name = game->name[cell] + 3 * mixed(of_digit[game->solution[cell]]);
            EACH_HOUSE_OF(house, cell) name += mixed(of_house[house] + (house >= 2 * rules->size));
            game->name[cell] = mixed(name);
        }
    }
}

/* The plays are made side by side: a vector has a lane for each, and a set of them a byte. */
#define FOR_EACH_PLAY(type) type __attribute__((ext_vector_type(PLAYS)))
typedef FOR_EACH_PLAY(int32_t) Counts;
typedef FOR_EACH_PLAY(uint32_t) Tickets;
typedef FOR_EACH_PLAY(double) Draws;
typedef FOR_EACH_PLAY(int8_t) Bytes;
typedef uint64_t Plays;
#define ONES_IN(plays) __builtin_convertvector(__builtin_bit_cast(Bytes, plays), Counts)

/* A run of singles. Every single is the solution's, so only wrong candidates hide one. */
typedef struct {
    int wrong_count, cell_count;
    uint8_t wrong[MOST_CELLS * MOST_DIGITS][2], cells[MOST_CELLS]; /* those left in any play */
    Plays empty[MOST_CELLS], banned[MOST_CELLS][MOST_DIGITS + 1];  /* other than by a house */
    Plays has_wrong[MOST_CELLS], has_rival[MOST_DIGITS + 1][MOST_HOUSES];
} Run;

static inline void note_wrong_candidates(const Game *game, Run *run) {
    const Rules *rules = RULES(game->rules);
    int kept = 0;
    for (int at = 0, count = run->wrong_count; at < count; at++) {
        int cell = run->wrong[at][0], digit = run->wrong[at][1];
        Plays left = run->empty[cell];
        if (rules->pairing_count || DISTANT(cell)) left &= ~run->banned[cell][digit];
        EACH_HOUSE_OF(house, cell) left &= run->empty[game->home[digit][house]];
        EACH_HOUSE_OF(house, cell) run->has_rival[digit][house] |= left;
        run->has_wrong[cell] |= left;
        run->wrong[kept][0] = cell, run->wrong[kept][1] = digit, kept += left != 0;
    }
    run->wrong_count = kept;
}

/* Writes how readily a cell is seen in each play, which uses its notes up. Gives whether it is. */
static inline int look_at(const Game *game, Run *run, int cell, Counts *seen) {
    const Rules *rules = RULES(game->rules);
    Plays open = run->empty[cell] & ~run->has_wrong[cell];
    *seen = ONES_IN(open) & game->naked, run->has_wrong[cell] = 0;
    EACH_HOUSE_OF(house, cell) {
        Plays *rival = &run->has_rival[game->solution[cell]][house], hidden = run->empty[cell] & ~*rival;
        *seen += ONES_IN(hidden) & game->visibility[house], open |= hidden, *rival = 0;
    }
    *seen = __builtin_elementwise_min(*seen, (Counts)255);
    return open != 0;
}

static inline void fill(const Game *game, Run *run, int cell, Plays plays) {
    const Rules *rules = RULES(game->rules);
    int digit = game->solution[cell];
    run->empty[cell] ^= plays;
    EACH_CELL(peer, DISTANT(cell)) run->banned[peer][digit] |= plays;
    EACH_PAIRING(pairing, cell) EACH_BIT(banned, pairing->bans[digit]) run->banned[pairing->other][banned] |= plays;
}

/* Each play takes a single, by a lottery that favours those most readily seen; or several, if no
 * disguise could tell them apart. A move costs the empty cells, which are there to be searched,
 * over all that there is to see. Gives 0 if none is open. */
static inline int move(Game *game, Run *run, Counts *empty, uint64_t *cost) {
    Counts seen[MOST_CELLS], in_all = 0, count = 0, drawn = 0;
    Draws draws[MOST_CELLS], least = 0x1p32;
    uint8_t open[MOST_CELLS];
    int open_count = 0, kept = 0;
    note_wrong_candidates(game, run);
    for (int at = 0, cell_count = run->cell_count; at < cell_count; at++) {
        int cell = run->cells[kept] = open[open_count] = run->cells[at];
        kept += run->empty[cell] != 0, open_count += look_at(game, run, cell, &seen[open_count]);
    }
    run->cell_count = kept;
    for (int at = 0; at < open_count; at++) {
        Tickets tickets = game->name[open[at]] + 1000 * (Tickets){0, 1, 2, 3, 4, 5, 6, 7} + (Tickets)*empty;
        /* A double is wide enough to tell any two such fractions apart. */
        draws[at] = __builtin_convertvector(MIX(tickets), Draws) / __builtin_convertvector(seen[at], Draws);
        least = draws[at] < least ? draws[at] : least, in_all += seen[at], count -= seen[at] > 0;
    }
    for (int at = 0; at < open_count; at++) {
        Counts wins = __builtin_convertvector(draws[at] == least, Counts);
        drawn -= wins;
        fill(game, run, open[at], __builtin_bit_cast(Plays, __builtin_convertvector(wins, Bytes)));
    }
    Counts searched = drawn * *empty * (UNIT * IN_A_BOX), fewest = count > 0 && count < *empty ? count : game->fewest;
    Draws costs = __builtin_convertvector(searched, Draws) / __builtin_convertvector(in_all > 0 ? in_all : 1, Draws);
    *cost += __builtin_reduce_add(__builtin_convertvector(costs, Counts)), *empty -= drawn;
    game->fewest = __builtin_reduce_min(__builtin_elementwise_min(fewest, (Counts)game->fewest));
    return open_count;
}

/* Takes singles until none is open, and adds their cost in all plays. Gives the cells left empty. */
static Cells play_singles(Game *game, const Grid *grid, uint64_t *cost) {
    const Rules *rules = RULES(game->rules);
    Run run;
    run.wrong_count = run.cell_count = 0;
    __builtin_memset(run.empty, 0, sizeof run.empty);
    EACH_CELL(cell, grid->empty) {
        run.cells[run.cell_count++] = cell, run.empty[cell] = ~0ull, run.has_wrong[cell] = 0;
        EACH_HOUSE_OF(house, cell) run.has_rival[game->solution[cell]][house] = 0;
        EACH_BIT(digit, grid->options[cell] ^ 1 << game->solution[cell])
            run.wrong[run.wrong_count][0] = cell, run.wrong[run.wrong_count++][1] = digit, run.banned[cell][digit] = 0;
    }
    for (Counts empty = run.cell_count; move(game, &run, &empty, cost);) continue;
    Cells left = 0;
    for (int at = 0; at < run.cell_count; at++) left |= CELL[run.cells[at]];
    return left;
}

/* `packed` may still have candidates that its filled cells rule out. */
static void set_up(const Packed *packed, Grid *grid) {
    const Rules *rules = PACKED_RULES(packed);
    const uint8_t *values = PACKED_VALUES(packed);
    Cells closed[MOST_DIGITS + 1] = {0};
    __builtin_memset(grid->unpassed, 0xff, sizeof grid->unpassed);
    for (int cell = 0; cell < rules->cells; cell++) grid->places[values[cell]] |= CELL[cell];
    grid->empty = grid->places[0], grid->places[0] = 0;
    EACH_CELL(cell, rules->all_cells ^ grid->empty) {
        closed[values[cell]] |= rules->peers[cell];
        EACH_HOUSE_OF(house, cell) grid->placed[house] |= 1 << values[cell];
        EACH_PAIRING(pairing, cell) EACH_BIT(digit, pairing->bans[values[cell]]) closed[digit] |= CELL[pairing->other];
    }
    for (int digit = 1; digit <= rules->size; digit++) {
        grid->places[digit] |= packed_places(packed, digit) & grid->empty & ~closed[digit];
        EACH_CELL(cell, grid->places[digit]) grid->options[cell] |= 1 << digit;
    }
}

/* Writes the cost of the singles and that of the stalls, in units, and the fewest moves open. */
EXPORT int ninefold_effort(const Packed *packed, const uint8_t *solution, int in_a_line, int naked, uint64_t *out) {
    const Rules *rules = PACKED_RULES(packed);
    Grid grid = {0};
    set_up(packed, &grid);
    for (int cell = 0; cell < rules->cells; cell++)
        if (solution[cell] > rules->size || !(grid.options[cell] >> solution[cell] & 1)) return 0;
    Game game;
    game.rules = rules, game.solution = solution, game.naked = naked, game.work = 0, game.fewest = rules->cells;
    for (int house = 0; house < rules->houses; house++) {
        game.visibility[house] = (unsigned)(house - 2 * rules->size) < (unsigned)rules->regions ? IN_A_BOX : in_a_line;
        Digits held = 0;
        for (int index = 0; index < rules->size; index++) {
            int cell = rules->cells_in[house][index];
            game.home[solution[cell]][house] = cell, held |= 1 << solution[cell];
        }
        if (held != rules->all_digits) return 0;
    }
    clear_pass(&game.pass, rules->most_nodes);
    name_cells(&game, &grid);
    for (out[0] = out[1] = 0;; out[1] += (uint64_t)count_cells(grid.empty) * get_past_stall(&game, &grid)) {
        /* Singles end in the same place whatever their order, so all plays meet the same stalls. */
        Cells left = play_singles(&game, &grid, &out[0]);
        if (!left) return out[0] /= PLAYS, out[2] = game.fewest, 1;
        EACH_CELL(cell, grid.empty ^ left) place(rules, &grid, cell, solution[cell]);
        game.fewest = 0;
    }
}
