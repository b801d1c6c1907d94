import {
  BrickWall,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  ClipboardPaste,
  Copy,
  Eraser,
  FolderOpen,
  Hand,
  type LucideIcon,
  Maximize,
  Minus,
  Pencil,
  Plus,
  RotateCw,
  ScanSearch,
  Scissors,
  Signature,
  Slash,
  Square,
  SquareDashed,
  SquareStop,
  Trash2,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages/translate.js";
import type { Shape } from "../protocol.js";
import { listenForGestures } from "../stage/gestures.js";
import { stage } from "../stage/stage.js";
import { INKS } from "../stage/tools.js";
import { ACTIONS } from "../state/actions.js";
import { openPattern } from "../state/files.js";
import { attempt } from "../state/notices.js";
import { selection, shape, stamp, tool, type Tool } from "../state/store.js";
import { IconButton } from "./controls.js";
import { Inspector } from "./inspector.js";
import { Journey, Notices } from "./notices.js";

const TOOL_ICONS: Record<Tool, LucideIcon> = {
  pan: Hand,
  draw: Pencil,
  erase: Eraser,
  wall: BrickWall,
  select: SquareDashed,
  inspect: ScanSearch,
};
const SHAPE_ICONS: Record<Shape, LucideIcon> = { free: Signature, line: Slash, outline: Square, filled: SquareStop };

export function StageView(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    stage.mount(holder.current as HTMLElement);
    listenForGestures();
    stage.canvas.tabIndex = 0;
    stage.canvas.setAttribute("role", "application");
  }, []);
  stage.canvas.setAttribute("aria-label", t("canvasLabel"));
  stage.canvas.style.cursor = tool.value === "pan" && !stamp.value ? "grab" : "crosshair";
  return (
    <main class="stage">
      <div class="canvas-holder" ref={holder} />
      <div class="card tools" role="group" aria-label={t("tools")}>
        {(Object.keys(TOOL_ICONS) as Tool[]).map((name) => (
          <IconButton key={name} icon={TOOL_ICONS[name]} action={ACTIONS[name]} pressed={tool.value === name} />
        ))}
      </div>
      <div class="card zoom" role="group" aria-label={t("zoom")}>
        <IconButton icon={Plus} action={ACTIONS.zoomIn} />
        <IconButton icon={Minus} action={ACTIONS.zoomOut} />
        <IconButton icon={Maximize} action={ACTIONS.fit} />
      </div>
      <div class="overhead">
        <ToolOptions />
        <Journey />
        <Notices />
      </div>
    </main>
  );
}

function ToolOptions(): JSX.Element | null {
  const held = stamp.value;
  if (held) {
    const open = attempt(() => openPattern(held.text, held.name));
    return (
      <div class="card options" role="group" aria-label={t("paste")}>
        <span class="hint">{t("placeHint", { width: held.width, height: held.height })}</span>
        <IconButton icon={RotateCw} action={ACTIONS.rotate} />
        <IconButton icon={CaretsToAxisDashedVertical} action={ACTIONS.flipAcross} />
        <IconButton icon={CaretsToAxisDashedHorizontal} action={ACTIONS.flipDown} />
        <IconButton labeled icon={FolderOpen} action={{ label: "openAlone", keys: [], run: open }} />
        <IconButton icon={X} action={ACTIONS.cancel} />
      </div>
    );
  }
  if (tool.value === "inspect") return <Inspector />;
  if (tool.value === "select") {
    const rect = selection.value;
    return (
      <div class="card options" role="group" aria-label={t("select")}>
        <span class="hint">{rect ? t("size", { width: rect.width, height: rect.height }) : t("selectHint")}</span>
        <IconButton icon={Copy} action={ACTIONS.copy} disabled={!rect} />
        <IconButton icon={Scissors} action={ACTIONS.cut} disabled={!rect} />
        <IconButton icon={ClipboardPaste} action={ACTIONS.paste} />
        <IconButton icon={Trash2} action={ACTIONS.remove} disabled={!rect} />
      </div>
    );
  }
  if (!(tool.value in INKS)) return null;
  return (
    <div class="card options" role="group" aria-label={t("shape")}>
      {(Object.keys(SHAPE_ICONS) as Shape[]).map((name) => (
        <IconButton
          key={name}
          labeled
          icon={SHAPE_ICONS[name]}
          pressed={shape.value === name}
          action={{ label: name, keys: [], run: () => (shape.value = name) }}
        />
      ))}
    </div>
  );
}
