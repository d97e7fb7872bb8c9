import { Board } from "../board/Board.jsx";
import { fit, zoomBy } from "../board/camera.js";
import { TurnOrder } from "../board/TurnOrder.jsx";
import { Button } from "../kit/Button.jsx";
import { openSurvey } from "../shell/entries.js";
import { Slot } from "../shell/Slot.jsx";
import { Starting } from "../shell/Starting.jsx";
import { playable } from "../state/view.js";
import { AimCard, MoveHint } from "./AimCard.jsx";
import { gestures } from "./gestures.js";
import { Floor, Overlay } from "./Layers.jsx";
import { OddsCard } from "./OddsCard.jsx";
import { LatestNews, Outcome } from "./Outcome.jsx";
import { select } from "./offers.js";
import { QuestionCard } from "./QuestionCard.jsx";
import { TargetCard } from "./TargetCard.jsx";
import { picked, removePicked, ruler, takeTool, tool } from "./tools.js";
import "./play.css";

export const ZOOM_STEP = 1.4;

/** The board, with all that it takes to play on it. */
export function PlayBoard() {
  return (
    <Board
      underlay={<Slot name="boardUnderlay" />}
      floor={<Floor />}
      overlay={<Overlay />}
      gestures={gestures}
    >
      <Button class="skip-link" onClick={openSurvey}>
        Read the board as a list
      </Button>
      <TurnOrder onChoose={select} />
      <MoveHint />
      <Outcome />
      <Tools />
      <LatestNews />
      <OddsCard />
      <div class="board-cards">
        <Starting />
        <Slot name="boardCard" />
        <ToolCard />
        <TargetCard />
        <AimCard />
        <QuestionCard />
      </div>
    </Board>
  );
}

function Tools() {
  /** @type {(name: "arrange" | "ruler", label: string) => import("preact").JSX.Element} */
  const toggle = (name, label) => (
    <Button
      kind="quiet"
      icon={name}
      label={label}
      aria-pressed={tool.value === name}
      disabled={!playable.value}
      onClick={() => takeTool(tool.value === name ? "play" : name)}
    />
  );
  return (
    <div class="tools">
      {toggle("arrange", "Arrange")}
      {toggle("ruler", "Ruler")}
      <Button
        kind="quiet"
        class="zoom"
        icon="add"
        label="Zoom in"
        onClick={() => zoomBy(ZOOM_STEP)}
      />
      <Button
        kind="quiet"
        class="zoom"
        icon="minus"
        label="Zoom out"
        onClick={() => zoomBy(1 / ZOOM_STEP)}
      />
      <Button kind="quiet" icon="fit" label="Show everything" onClick={fit} />
    </div>
  );
}

function ToolCard() {
  if (tool.value === "play") return null;
  const count = picked.value.length;
  const arranging =
    count > 0
      ? `${count} picked. Drag one to move them all.`
      : "Drag anything to move it. Tap or draw a box to pick several.";
  const measuring = ruler.value?.text || "Drag from one square to another, or tap both.";
  return (
    <div class="card tool-card">
      <p class="grow" aria-live="polite">
        {tool.value === "arrange" ? arranging : measuring}
      </p>
      {count > 0 && (
        <Button kind="danger" icon="trash" onClick={removePicked}>
          Remove
        </Button>
      )}
      <Button onClick={() => takeTool("play")}>Done</Button>
    </div>
  );
}
