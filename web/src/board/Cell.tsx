import type { Look } from "../engine/calls";

/** What one cell shows. Lists hold digits, or colours from 1 to 9. */
export interface CellView {
  /** What a screen reader says. */
  name: string;
  digit: number;
  given: boolean;
  corner: number[];
  centre: number[];
  /** Shown among the corner marks, with a line through them. */
  struck: number[];
  colours: number[];
  /** Two colours, for a ring round the cell. */
  ring?: number[];
  /** A mark to pick out. */
  lit?: number;
  tint?: "peer" | "match";
  /** Shown by a shape as well as a colour. */
  fault?: boolean;
  /** Its digit is dimmed. */
  faint?: boolean;
}

/** Both parts of a cell are drawn round its centre. */
export function CellGround({ colours, tint, ring, fault }: CellView) {
  const stripe = 100 / colours.length;
  return (
    <>
      <rect
        class={`ground ${fault ? "fault" : (tint ?? "")}`}
        x={-50}
        y={-50}
        width={100}
        height={100}
      />
      {colours.map((colour, index) => (
        <g key={colour} transform={`translate(${index * stripe - 50} -50)`}>
          <rect class={`paint colour-${colour}`} width={stripe} height={100} />
          <text class="paint-number" x={8} y={94}>
            {colour}
          </text>
        </g>
      ))}
      {ring?.map((colour, half) => (
        <path
          key={half}
          class={`ring colour-${colour}`}
          d="M0-47H-37Q-47-47-47-37V37Q-47 47-37 47H0"
          transform={`rotate(${180 * half})`}
        />
      ))}
      {fault && <path class="fault-flag" d="M22-50H50V-22Z" />}
    </>
  );
}

interface Mark {
  mark: number;
  at: number[];
  /** The room that it has. */
  width: number;
  style: string;
}

const spread = (index: number, count: number, pitch: number) => pitch * (index - (count - 1) / 2);

/** Numbers of two figures cannot be run together, so they stand so many to a row. */
const WIDE_IN_A_ROW = 4;

function marksOf({ corner, centre, struck }: CellView, { places, size }: Look): Mark[] {
  const [[left, top], bottom] = [places[0], places[size - 1][1]];
  const [middle, reach] = [(top + bottom) / 2, Math.max(23, (bottom - top) / 2)];
  const [room, across] = [Math.min(92, 30 - 2 * left), places[1][0] - left];
  const perRow = size > 9 ? WIDE_IN_A_ROW : 9;
  const rows = Math.ceil(centre.length / perRow);
  const pitch = size > 9 ? across : Math.min(20, room / centre.length);
  const centred = centre.map((mark, index) => {
    const row = Math.floor(index / perRow);
    const count = Math.min(perRow, centre.length - row * perRow);
    const at = [spread(index % perRow, count, pitch), middle + spread(row, rows, across - 2)];
    return { mark, at, width: pitch, style: "centre" };
  });

  // Centre marks need the middle, so corner marks then keep to the top and bottom edges.
  const crowded = rows && corner.some((mark) => Math.abs(places[mark - 1][1] - middle) < 20);
  const listed = size > 9 ? corner : places.map((_, index) => index + 1);
  const above = Math.ceil(listed.length / 2);
  function onEdge(mark: number): number[] {
    const index = listed.indexOf(mark);
    const [place, count] = index < above ? [index, above] : [index - above, listed.length - above];
    const x = spread(place, count, Math.min(30, (room - 2) / count));
    return [x, middle + (index < above ? -reach : reach)];
  }
  const placed = (style: string) => (mark: number) =>
    crowded
      ? { mark, at: onEdge(mark), width: 20, style }
      : { mark, at: places[mark - 1], width: Math.min(30, across), style };
  return [...corner.map(placed("corner")), ...struck.map(placed("struck")), ...centred];
}

export function CellWriting({ look, ...view }: CellView & { look: Look }) {
  const { digit, given, lit, fault } = view;
  const wide = (number: number) => (number > 9 ? "wide" : "");
  if (digit) {
    return (
      <text
        class={`${given ? "given" : "entry"} ${fault ? "faulty" : ""} ${wide(digit)}`}
        opacity={view.faint ? 0.4 : undefined}
        dy=".35em"
      >
        {digit}
      </text>
    );
  }
  const [marks, height] = [marksOf(view, look), 30 * look.scale];
  const picked = marks.filter(({ mark, style }) => mark === lit && style !== "struck");
  const struck = marks.filter(({ style }) => style === "struck");
  // No element but its text for a plain mark, since Auto draws hundreds at once.
  return (
    <>
      {picked.map(({ at: [x, y], width, style }) => (
        <rect
          key={style}
          class="lit"
          x={x - width / 2}
          y={y - height / 2}
          {...{ width, height }}
          rx={7}
        />
      ))}
      {marks.map(({ mark, at: [x, y], width, style }) => (
        <text
          key={style + mark}
          class={`mark ${style} ${wide(mark)}`}
          {...{ x, y }}
          dy=".35em"
          style={
            style === "centre" && width < 16 * look.scale + 2
              ? { "--mark-font": `${1.7 * width}px` }
              : undefined
          }
        >
          {mark}
        </text>
      ))}
      {struck.length > 0 && (
        <path
          class="strikes"
          d={struck.map(({ at: [x, y] }) => `M${x - 11} ${y + 9}l22-18`).join("")}
        />
      )}
    </>
  );
}
