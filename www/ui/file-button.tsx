import { useRef } from "preact/hooks";
import { Button } from "./button.js";

interface Props {
  label: string;
  accept: string;
  isMultiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, accept, isMultiple, onFiles }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  };
  return (
    <>
      <Button icon="open" onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        multiple={isMultiple}
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}

/** For a widget's second way to open a file. Its picker stays out of the page, so that the first is the only one there. */
export function OtherFileButton({ label, accept, onFiles }: Props) {
  const picker = useRef<HTMLInputElement | undefined>(undefined);
  const open = () => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = () => input.files?.length && onFiles([...input.files]);
    // A browser may drop a picker that nothing refers to while it is open.
    picker.current = input;
    input.click();
  };
  return (
    <Button icon="open" onClick={open}>
      {label}
    </Button>
  );
}

/** The handlers that let files be dropped on an element. */
export function dropping(onFiles: (files: File[]) => void) {
  const mark = (event: DragEvent, isOver: boolean) =>
    (event.currentTarget as Element).toggleAttribute("data-dropping", isOver);
  return {
    onDragOver(event: DragEvent) {
      if (mark(event, event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
    },
    onDragLeave: (event: DragEvent) => mark(event, false),
    onDrop(event: DragEvent) {
      const files = [...(event.dataTransfer?.files ?? [])];
      mark(event, false);
      if (files.length === 0) return;
      event.preventDefault();
      onFiles(files);
    },
  };
}
