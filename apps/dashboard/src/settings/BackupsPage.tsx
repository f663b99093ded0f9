import type { ReactNode } from 'react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useData } from '../api/use-data.js';
import { Action, tell } from '../kit/Action.js';
import { dayAndTime, joined } from '../kit/format.js';
import { Facts, Section } from '../kit/layout.js';
import { Failure, Loaded } from '../kit/states.js';

const Status = graphql(`
  query BackupStatus {
    backupStatus {
      lastGood {
        path
        createdAt
        bytes
      }
      problem
      nightlyCopies
      encrypted
      copiedUpTo
      copyProblem
    }
  }
`);

const BackUp = graphql(`
  mutation BackUp {
    createBackup {
      path
    }
  }
`);

const ConfirmCopied = graphql(`
  mutation ConfirmBackupCopied {
    confirmBackupCopied {
      copiedUpTo
    }
  }
`);

async function backUp(): Promise<void> {
  await write(BackUp, {});
  tell('The backup is written and checked.');
}

export default function BackupsPage(): ReactNode {
  return (
    <Loaded from={useData(Status, {})}>
      {({
        backupStatus: { lastGood, problem, nightlyCopies, encrypted, copiedUpTo, copyProblem },
      }) => (
        <>
          <Section
            title="Backups"
            hint="One file with every record and photo"
            actions={<Action run={backUp}>Back up now</Action>}
          >
            {problem && <Failure error={new Error(`The latest backup failed. ${problem}`)} />}
            <Facts
              of={{
                'Last good': lastGood
                  ? joined(
                      dayAndTime(lastGood.createdAt),
                      `${(lastGood.bytes / 1024 / 1024).toFixed(1)} MB`,
                    )
                  : 'None yet',
                File: lastGood?.path,
                Nightly:
                  nightlyCopies > 0 ? `After 2 a.m., keeping the latest ${nightlyCopies}` : 'Off',
                Encrypted: encrypted ? 'Yes' : 'No. Set BAYLINE_BACKUP_PASSPHRASE on the server',
              }}
            />
          </Section>

          <Section
            title="On another machine"
            actions={
              lastGood && (
                <Action run={() => write(ConfirmCopied, {})}>I have copied the last one</Action>
              )
            }
          >
            {copyProblem && <Failure error={new Error(copyProblem)} />}
            <Facts
              of={{
                Newest: copiedUpTo
                  ? dayAndTime(copiedUpTo)
                  : 'None is known to have left this machine',
              }}
            />
            <p className="dim">
              A backup on the server is lost with the server. Set{' '}
              <code>BAYLINE_BACKUP_COPY_COMMAND</code> to have each one copied away, and keep the
              server’s secret key elsewhere too. To restore one, stop Bayline and run{' '}
              <code>bayline restore FILE</code>.
            </p>
          </Section>
        </>
      )}
    </Loaded>
  );
}
