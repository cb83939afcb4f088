import { ClipboardPaste, FileSpreadsheet, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button, type ButtonLook } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextArea } from '@/components/ui/fields';
import { Skeleton } from '@/components/ui/skeleton';
import { formatCount } from '@/lib/rules/format';
import { LIMITS } from '@/lib/rules/limits';
import type { MissionImportView } from '@/lib/schemas/quests/mission-imports';
import { ListPreview } from './list-preview';
import { useListPreview } from './use-list-preview';

const EXAMPLE = `Photos (10 points each)
1. Your whole team on one bench
2. The oldest tree you can find (25)

Ask around
- When does the library close?`;

interface PasteButtonProps extends ButtonLook {
  /** How many missions the quest has already. */
  taken?: number;
  onAdd: (list: MissionImportView) => void;
}

export function PasteButton({ taken = 0, onAdd, ...look }: PasteButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [file, setFile] = useState<File>();
  const picker = useRef<HTMLInputElement>(null);
  const { list, error, isStale, retry } = useListPreview(file ?? text);
  const count = list?.missions.length ?? 0;
  const overflows = taken + count > LIMITS.missionsPerQuest;

  function add(): void {
    if (!list) return;
    setOpen(false);
    setText('');
    setFile(undefined);
    onAdd(list);
  }

  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        <ClipboardPaste /> Paste a list
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Paste a list" wide>
        <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
          <div className="flex flex-col gap-3 sm:sticky sm:top-0">
            {file ? (
              <p className="bg-sunken rounded-control flex items-center gap-2 pl-3 font-bold">
                <FileSpreadsheet className="text-brand" />{' '}
                <span className="min-w-0 grow truncate">{file.name}</span>
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label="Put the file away"
                  onClick={() => setFile(undefined)}
                >
                  <X />
                </Button>
              </p>
            ) : (
              <TextArea
                name="list"
                label="Your list"
                hint="One task a line. Headings become categories, and points are read wherever you wrote them."
                className="sm:[&_textarea]:h-72"
                rows={7}
                placeholder={EXAMPLE}
                value={text}
                onChange={({ target }) => setText(target.value)}
              />
            )}
            <input
              ref={picker}
              hidden
              type="file"
              accept=".csv,.tsv,.txt,.xlsx,.ods"
              onChange={({ target }) => {
                setFile(target.files?.[0]);
                // Or choosing the same file again, once it is mended, would be no change.
                target.value = '';
              }}
            />
            <Button
              variant="secondary"
              size="sm"
              className="self-start"
              onClick={() => picker.current?.click()}
            >
              <FileSpreadsheet /> Import CSV or XLSX
            </Button>
          </div>
          <div aria-busy={isStale} className="flex flex-col gap-3">
            {error && (
              <Alert
                tone="danger"
                action={
                  <Button variant="secondary" size="sm" onClick={retry}>
                    Try again
                  </Button>
                }
              >
                {error}
              </Alert>
            )}
            {overflows && (
              <Alert tone="danger">
                A quest has at most {LIMITS.missionsPerQuest} missions, and this one has {taken} already.
              </Alert>
            )}
            {list && <ListPreview list={list} unit={file ? 'Row' : 'Line'} />}
            {!list &&
              !error &&
              (isStale ? (
                <Skeleton className="h-40" />
              ) : (
                <p className="text-muted rounded-control border-2 border-dashed p-6 text-center max-sm:hidden">
                  The missions show here as they are read.
                </p>
              ))}
          </div>
        </div>
        <div className="bg-surface sticky -bottom-(--dialog-foot) -mb-(--dialog-foot) flex flex-wrap items-center justify-between gap-x-3 gap-y-1 pt-3 pb-[max(12px,env(safe-area-inset-bottom))]">
          <p className="text-muted text-sm">You can change each one before it is saved.</p>
          <Button
            className="max-sm:grow"
            busy={isStale}
            disabled={!isStale && (count === 0 || overflows)}
            onClick={add}
          >
            {count > 0 ? `Add ${formatCount(count, 'mission')}` : 'Add the missions'}
          </Button>
        </div>
      </Dialog>
    </>
  );
}
