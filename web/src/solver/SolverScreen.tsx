import "./solver.css";
import { screen } from "../app/navigation";
import { analysis } from "./analysis";
import { Editor } from "./Editor";
import { Faulty } from "./Faulty";
import { Solution } from "./Solution";

/** Typing in a puzzle to solve and to play are the same, but for what comes next. */
export function SolverScreen() {
  const solved = screen.value === "solver" && analysis.value;
  if (!solved) return <Editor />;
  return solved.fault ? (
    <Faulty fault={solved.fault} start={solved.start} />
  ) : (
    <Solution {...solved} />
  );
}
