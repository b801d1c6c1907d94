import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { describeFailure, t } from "../messages/translate.js";
import { type Failure, failureOf } from "../protocol.js";
import type { Action } from "../state/actions.js";

export function keyName(key: string): string {
  const names: Record<string, string> = {
    " ": t("spaceKey"),
    mod: /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl",
    escape: "Esc",
  };
  return key
    .split(/\+(?=.)/)
    .map((part) => names[part] ?? part[0].toUpperCase() + part.slice(1))
    .join(" + ");
}

interface IconButtonProps {
  icon: LucideIcon;
  action: Action;
  pressed?: boolean;
  disabled?: boolean;
  /** Whether the label is written beside the icon, where there is room. */
  labeled?: boolean;
  class?: string;
}

export function IconButton({ icon: Icon, action, pressed, disabled, labeled, ...rest }: IconButtonProps): JSX.Element {
  const label = t(action.label);
  const title = action.keys.length > 0 ? `${label} (${keyName(action.keys[0])})` : label;
  return (
    <button
      type="button"
      class={`icon ${rest.class ?? ""}`}
      aria-label={label}
      title={title}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={action.run}
    >
      <Icon size={18} aria-hidden="true" />
      {labeled && <span class="label">{label}</span>}
    </button>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput(text: string): void;
  onCommit?(): void;
  error?: string;
  placeholder?: string;
  text?: boolean;
}

export function Field({ label, value, onInput, onCommit, error, placeholder, text }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          inputMode={text ? "text" : "decimal"}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={value}
          placeholder={placeholder}
          aria-invalid={error !== undefined}
          aria-describedby={error && id}
          onInput={(event) => onInput(event.currentTarget.value)}
          onChange={onCommit}
        />
      </label>
      {error && (
        <p id={id} class="field-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

interface SettingProps {
  label: string;
  value: string;
  /** Throws to refuse the text, which then stays, with the reason beside it. */
  apply(text: string): unknown;
  text?: boolean;
}

/** A field that shows a live value, and applies what is typed on Enter or on leaving it. */
export function Setting({ label, value, apply, text }: SettingProps): JSX.Element {
  const [draft, setDraft] = useState<{ typed: string; over: string; failure?: Failure }>();
  const shown = draft?.over === value ? draft : undefined;
  const commit = async (): Promise<void> => {
    if (!shown) return;
    try {
      await apply(shown.typed);
      setDraft(undefined);
    } catch (error) {
      setDraft({ ...shown, failure: failureOf(error) });
    }
  };
  return (
    <Field
      label={label}
      text={text}
      value={shown?.typed ?? value}
      error={shown?.failure && describeFailure(shown.failure)}
      onInput={(typed) => setDraft({ typed, over: value })}
      onCommit={() => void commit()}
    />
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: [value: T, text: string][];
  onChoose(value: T): void;
}

export function Choice<T extends string>({ label, value, options, onChoose }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const chosen = currentTarget.value as T;
    // It shows the true value until the choice takes effect, which it may not.
    currentTarget.value = value;
    onChoose(chosen);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={choose}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Dialog({
  label,
  onClose,
  children,
}: {
  label: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    return (): void => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}
