// Every feature. Each is a component that is always rendered, and that fills the shell's places when it applies.
import Assignments from "./assignments/index.tsx";
import Classes from "./class/index.tsx";
import Edit from "./edit/index.tsx";
import Experiments from "./experiments/index.tsx";
import Files from "./files/index.tsx";
import Help from "./help/index.tsx";
import Inspect from "./inspect/index.tsx";
import Invent from "./invent/index.tsx";
import Labels from "./labels/index.tsx";
import Looks from "./looks/index.tsx";
import Marking from "./marking/index.tsx";
import Patterns from "./patterns/index.tsx";
import Pictures from "./pictures/index.tsx";
import Program from "./program/index.tsx";
import Progress from "./progress/index.tsx";
import Projector from "./projector/index.tsx";
import Puzzles from "./puzzles/index.tsx";
import Rules from "./rules/index.tsx";
import Saves from "./saves/index.tsx";
import Search from "./search/index.tsx";
import Share from "./share/index.tsx";
import Start from "./start/index.tsx";
import Time from "./time/index.tsx";
import Tools from "./tools/index.tsx";
import Tour from "./tour/index.tsx";
import View from "./view/index.tsx";
import Welcome from "./welcome/index.tsx";
import Worlds from "./worlds/index.tsx";

/** The menu and the bars list their actions in this order. */
const FEATURES = [
  Tools,
  Edit,
  Labels,
  Patterns,
  Rules,
  Inspect,
  Time,
  Start,
  Files,
  Pictures,
  View,
  Saves,
  Looks,
  Share,
  Welcome,
  Puzzles,
  Assignments,
  Classes,
  Experiments,
  Search,
  Tour,
  Marking,
  Projector,
  Worlds,
  Invent,
  Program,
  Help,
  Progress,
];

export function Features() {
  return FEATURES.map((Feature, index) => <Feature key={index} />);
}
