import {Box, type DOMElement, Text, useStdin} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState} from 'react';
import stringWidth from 'string-width';
import {rectOf} from '../layout/measure.js';
import type {Point} from '../layout/rect.js';

// ink-text-input edits plain text. Its caret cannot be placed, and an arrow can take it past either end of the text.
// So the reducer has the caret, and the editor is given the text before it. A draft is only drawn here.

const sequences = {enter: '\r', backspace: '\x7f'};

export type EditorKey = keyof typeof sequences;

/** Each key resolves once React has drawn its result. */
export type TextBoxHandle = Readonly<{
  insert(text: string): Promise<void>;
  press(key: EditorKey): Promise<void>;
  /** The caret's cell, on the stage. */
  caret(): Point | undefined;
}>;

type TextBoxProps = Readonly<{
  text: string;
  caret: number;
  /** A longer text scrolls, to keep the caret in view. */
  width: number;
  focus: boolean;
  isPlainText: boolean;
  mask?: string;
  /** Gives the new text before the caret. */
  onChange(text: string): void;
  onSubmit(): void;
  ref?: Ref<TextBoxHandle>;
}>;

export function TextBox({ref, text, caret, onChange, width, isPlainText, ...props}: TextBoxProps): ReactNode {
  const {stdin} = useStdin();
  const before = text.slice(0, caret);
  const after = props.mask?.repeat(text.length - caret) ?? text.slice(caret);
  const editor = useRef({text: before, generation: 0, onReady: (): void => {}}).current;
  // Text that is not of its own making needs a new editor, whose caret starts at the end.
  if (editor.text !== before) Object.assign(editor, {text: before, generation: editor.generation + 1});

  // The editor takes its next key only once its effects have run, and those run before ours.
  const [keyCount, setKeyCount] = useState(0);
  useEffect(() => {
    if (keyCount > 0) editor.onReady();
  }, [keyCount, editor]);
  useEffect(() => () => editor.onReady(), [editor]);

  function insert(keys: string): Promise<void> {
    return new Promise((resolve) => {
      editor.onReady = resolve;
      setKeyCount((count) => count + 1);
      stdin.write(keys);
    });
  }

  function takeEdit(edited: string): void {
    editor.text = edited;
    onChange(edited);
  }

  const [caretColumn, textWidth] = [stringWidth(before), stringWidth(text)];
  const scroll = Math.max(0, caretColumn + 1 - width);
  const element = useRef<DOMElement>(null);
  function caretCell(): Point | undefined {
    if (!element.current) return undefined;
    const {x, y} = rectOf(element.current);
    return {x: x + caretColumn - scroll, y};
  }
  useImperativeHandle(ref, () => ({insert, press: (key) => insert(sequences[key]), caret: caretCell}));

  return (
    <Box
      ref={element}
      width={Math.min(width, textWidth + 1)}
      flexShrink={0}
      overflowX={textWidth < width ? 'visible' : 'hidden'}
    >
      <Box marginLeft={-scroll} flexShrink={0} width={textWidth + 1}>
        <Text>
          {isPlainText ? (
            <TextInput
              key={editor.generation}
              {...props}
              value={before}
              showCursor={false}
              onChange={takeEdit}
            />
          ) : (
            before
          )}
          <Text inverse={props.focus}>{after.slice(0, 1) || ' '}</Text>
          {after.slice(1)}
        </Text>
      </Box>
    </Box>
  );
}
