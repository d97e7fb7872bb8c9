import { Dialogs } from "../kit/Dialog.jsx";
import { DiceBox } from "../panels/DiceBox.jsx";
import { Log } from "../panels/Log.jsx";
import { TurnBar } from "../panels/TurnBar.jsx";
import { UnitPanel } from "../panels/UnitPanel.jsx";
import { PlayBoard } from "../play/PlayBoard.jsx";
import { request } from "../state/request.js";
import { shownPane } from "./entries.js";
import { Slot } from "./Slot.jsx";
import { TopBar } from "./TopBar.jsx";
import "./shell.css";

const showOlder = () => request("play.older");

export function App() {
  return (
    <>
      <header>
        <Slot name="banner" />
        <TopBar />
      </header>
      <main class="table" data-pane={shownPane}>
        <PlayBoard />
        <UnitPanel />
        <TurnBar />
        <section class="journal" aria-label="Log and dice">
          <Log onOlder={showOlder} />
          <DiceBox />
        </section>
        <Slot name="page" />
        <Dialogs />
      </main>
    </>
  );
}
