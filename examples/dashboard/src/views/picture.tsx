import type { Verdict } from "kverdict";
import { useEffect, useMemo, useRef } from "preact/hooks";

import { keyOf } from "../protocol.js";
import { nameOf, SIGNS } from "./common.js";
import { graphAround, parentsOf } from "./graph.js";
import type { ViewProps } from "./release.js";

const [WIDTH, HEIGHT, GAP_X, GAP_Y, MARGIN] = [156, 58, 34, 12, 6];
const LONGEST_NAME = 20;

/** The ends of a generated name are what tell it from its siblings. */
function shorten(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 10)}…${name.slice(-9)}` : name;
}

export function Picture({
  verdicts,
  selected,
  onSelect,
}: Pick<ViewProps, "verdicts" | "onSelect"> & { selected: Verdict }) {
  const parents = useMemo(() => parentsOf(verdicts), [verdicts]);
  const { columns, edges, path, causes } = useMemo(() => graphAround(selected, verdicts, parents), [selected, parents]);
  const rowsOf = ({ shown, hidden }: (typeof columns)[number]) => shown.length + (hidden > 0 ? 0.4 : 0);
  const rows = Math.max(...columns.map(rowsOf));
  const place = (column: number, row: number) => ({
    x: MARGIN + column * (WIDTH + GAP_X),
    y: MARGIN + (row + (rows - rowsOf(columns[column] ?? { shown: [], hidden: 0 })) / 2) * (HEIGHT + GAP_Y),
  });
  const nodes = new Map(
    columns.flatMap(({ shown }, column) =>
      shown.map((verdict, row) => [keyOf(verdict.object), { verdict, ...place(column, row) }] as const),
    ),
  );
  const frame = useRef<HTMLDivElement>(null);
  const focus = nodes.get([...causes][0] ?? keyOf(selected.object))?.x ?? 0;
  // Where the picture is wider than the screen, the part that matters is the part that shows.
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const centre = () => {
      const scale = element.scrollWidth / (columns.length * (WIDTH + GAP_X));
      element.scrollLeft = (focus + WIDTH / 2) * scale - element.clientWidth / 2;
    };
    const observer = new ResizeObserver(centre);
    observer.observe(element);
    return () => observer.disconnect();
  }, [focus, columns.length]);
  if (nodes.size < 2) return null;

  const floor = 2 * MARGIN + rows * (HEIGHT + GAP_Y);
  const links = edges.flatMap(([from, to]) => {
    const [left, right] = [nodes.get(from), nodes.get(to)].sort((a, b) => (a?.x ?? 0) - (b?.x ?? 0));
    if (!left || !right) return [];
    const [x1, y1, x2, y2] = [left.x + WIDTH, left.y + HEIGHT / 2, right.x, right.y + HEIGHT / 2];
    // A link that skips a column goes round below, not through its boxes.
    const d =
      x2 - x1 === GAP_X
        ? `M${x1} ${y1}C${x1 + GAP_X / 2} ${y1} ${x2 - GAP_X / 2} ${y2} ${x2} ${y2}`
        : `M${x1} ${y1}h${GAP_X / 3}V${floor - MARGIN}H${x2 - GAP_X / 3}V${y2}H${x2}`;
    return [{ d, isPath: path.get(from) === to || path.get(to) === from }];
  });
  const width = 2 * MARGIN + columns.length * (WIDTH + GAP_X) - GAP_X;
  return (
    <figure>
      <div class="scroll" ref={frame}>
        <svg
          viewBox={`0 0 ${width} ${floor}`}
          style={{ maxWidth: `${width}px`, minWidth: `${width * 0.8}px` }}
          role="group"
          aria-label="Related objects"
        >
          {links
            .toSorted((a, b) => Number(a.isPath) - Number(b.isPath))
            .map(({ d, isPath }) => (
              <path d={d} class={isPath ? "link-path" : "link-plain"} />
            ))}
          {[...nodes].map(([key, { verdict, x, y }]) => (
            <g
              key={key}
              class={`node ${verdict.status}`}
              transform={`translate(${x} ${y})`}
              role="button"
              tabindex={0}
              aria-current={verdict === selected}
              aria-label={`${nameOf(verdict.object)}: ${verdict.status}${causes.has(key) ? ", root cause" : ""}`}
              onClick={() => onSelect(verdict.object)}
              onKeyDown={(event) => ["Enter", " "].includes(event.key) && onSelect(verdict.object)}
            >
              <title>{`${nameOf(verdict.object)}: ${verdict.message}`}</title>
              <rect width={WIDTH} height={HEIGHT} rx={7} />
              <text x={9} y={16} class="kind">
                {shorten(verdict.object.kind)}
                {causes.has(key) && " · root cause"}
              </text>
              <text x={9} y={33} class="name">
                {shorten(verdict.object.name)}
              </text>
              <text x={9} y={49} class="state">
                {SIGNS[verdict.status]} {verdict.status}
              </text>
            </g>
          ))}
          {columns.map(({ shown, hidden }, column) => {
            const { x, y } = place(column, shown.length);
            return hidden > 0 && <text x={x + 9} y={y + 10} class="kind">{`and ${hidden} more`}</text>;
          })}
        </svg>
      </div>
      {causes.size > 0 && <figcaption class="muted">The heavy line leads to the root cause.</figcaption>}
    </figure>
  );
}
