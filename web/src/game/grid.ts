/** The little sudoku that a move needs at once. All solving is the engine's. */

/** A set of digits or colours: bit `1 << n` holds n, from 1 to 9, as in the engine. */
export type Digits = number;

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const ALL_DIGITS: Digits = 0b1111111110;
export const EMPTY_GRID = ".".repeat(81);

export const bit = (digit: number): Digits => 1 << digit;
export const has = (digits: Digits, digit: number) => (digits & bit(digit)) !== 0;
export const digitsIn = (digits: Digits) => DIGITS.filter((digit) => has(digits, digit));

export const rowOf = (cell: number) => Math.floor(cell / 9);
export const columnOf = (cell: number) => cell % 9;
const boxOf = (cell: number) => 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

export const sees = (a: number, b: number) =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));
export const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

export const cellName = (cell: number) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const cellNames = (cells: readonly number[]) => cells.map(cellName).join(", ");

/** A grid's values are 81 digits with 0 for an empty cell; its line has `.` instead. */
export const valuesOf = (line: string) => [...line].map((character) => Number(character) || 0);
export const lineOf = (values: readonly number[]) => values.map((value) => value || ".").join("");

/** For each cell, the digits that no peer holds; none if it is filled. */
export const allowedDigits = (values: readonly number[]): Digits[] =>
  CELLS.map((cell) =>
    values[cell] ? 0 : PEERS[cell].reduce((left, peer) => left & ~bit(values[peer]), ALL_DIGITS),
  );

/** The cells whose digit is repeated in a house. */
export const conflicts = (values: readonly number[]) =>
  CELLS.filter((cell) => values[cell] && PEERS[cell].some((peer) => values[peer] === values[cell]));

/** The cells in which two lines differ. */
export const differences = (a: string, b: string) => CELLS.filter((cell) => a[cell] !== b[cell]);
