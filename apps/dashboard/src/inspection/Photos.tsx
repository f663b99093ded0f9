import { ActionIcon, CloseButton, FileButton } from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { upload, write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { complain } from '../kit/Action.js';
import { askFirst } from '../kit/dialogs.js';
import type { InspectionItem } from './operations.js';

const Remove = graphql(`
  mutation RemovePhoto($id: ID!) {
    removePhoto(id: $id)
  }
`);

export function AddPhoto({ item }: { item: InspectionItem }): ReactNode {
  const [busy, setBusy] = useState(false);
  const reset = useRef<() => void>(null);
  const send = async (files: File[]): Promise<void> => {
    setBusy(true);
    for (const file of files) {
      await upload(`/files/inspection-items/${item.id}/photos`, file).catch((error: Error) =>
        complain(error, `${file.name} wasn’t added`),
      );
    }
    reset.current?.();
    setBusy(false);
  };
  return (
    <FileButton
      multiple
      accept="image/jpeg,image/png,image/webp"
      resetRef={reset}
      onChange={(files) => void send(files)}
    >
      {(props) => (
        <ActionIcon
          {...props}
          size="input-sm"
          variant="default"
          loading={busy}
          aria-label="Add a photo"
        >
          <IconCamera size={18} stroke={1.75} />
        </ActionIcon>
      )}
    </FileButton>
  );
}

export function Photos({
  item: { name, photoIds },
  mayEdit,
}: {
  item: InspectionItem;
  mayEdit: boolean;
}): ReactNode {
  return (
    photoIds.length > 0 && (
      <div className="photos">
        {photoIds.map((id, index) => (
          <div key={id}>
            <a href={`/files/photos/${id}`} target="_blank">
              <img src={`/files/photos/${id}`} alt={`${name}, photo ${index + 1}`} loading="lazy" />
            </a>
            {mayEdit && (
              <CloseButton
                aria-label={`Remove photo ${index + 1}`}
                onClick={() =>
                  askFirst('Remove', `This photo of ${name} is deleted.`, () =>
                    write(Remove, { id }),
                  )
                }
              />
            )}
          </div>
        ))}
      </div>
    )
  );
}
