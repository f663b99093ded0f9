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

async function backUp(): Promise<void> {
  await write(BackUp, {});
  tell('The backup is written and checked.');
}

export default function BackupsPage(): ReactNode {
  return (
    <Loaded from={useData(Status, {})}>
      {({ backupStatus: { lastGood, problem, nightlyCopies } }) => (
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
              }}
            />
          </Section>

          <Section title="Keeping them safe">
            <p className="dim">
              Backups are written on the server, so copy them to another machine. They hold
              customers’ details and password hashes. Keep the server’s secret key too: stored API
              keys can’t be read without it. To restore one, stop Bayline and run{' '}
              <code>bayline restore FILE</code>.
            </p>
          </Section>
        </>
      )}
    </Loaded>
  );
}
