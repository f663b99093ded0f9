import { useEffect } from 'react';
import { read, writes } from '../api/client.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { type JobCard, JobCardFields } from '../api/job-card.js';
import { changes, connection } from '../api/live.js';
import { Store, useStore } from '../api/store.js';
import type { Loading } from '../api/use-data.js';

const OpenJobs = graphql(
  `
    query OpenJobs($cursor: ID) {
      workOrders(open: true, limit: 200, cursor: $cursor) {
        items {
          ...JobCardFields
        }
        nextCursor
      }
    }
  `,
  [JobCardFields],
);

// A card shows these, but a change to one names no job.
const SHARED_TOPICS = ['customer', 'asset', 'staff', 'bay', 'role'];

const board = new Store<{ data?: JobCard[]; error?: Error }>({});
let isShown = false;
let isStale = true;
/** While pages are being read: the jobs that changed meanwhile, which may be newer than the pages. */
let overtaking: JobCard[] | undefined;

function withChanged(jobs: JobCard[], changed: JobCard[]): JobCard[] {
  const byId = new Map([...jobs, ...changed].map((job) => [job.id, job]));
  return [...byId.values()]
    .filter((job) => !job.closedAt)
    .sort((one, other) => Number(other.number) - Number(one.number));
}

async function readAll(): Promise<JobCard[]> {
  const jobs: JobCard[] = [];
  let cursor: string | null = null;
  do {
    const { workOrders }: ResultOf<typeof OpenJobs> = await read(OpenJobs, { cursor });
    jobs.push(...workOrders.items);
    cursor = workOrders.nextCursor;
  } while (cursor);
  return jobs;
}

async function catchUp(): Promise<void> {
  if (!isShown || !isStale || overtaking) return;
  isStale = false;
  overtaking = [];
  try {
    const jobs = await readAll();
    board.set({ data: withChanged(jobs, overtaking) });
  } catch (error) {
    isStale = true;
    board.set({ ...board.get(), error: error as Error });
    return;
  } finally {
    overtaking = undefined;
  }
  await catchUp();
}

function refresh(): void {
  isStale = true;
  void catchUp();
}

changes.listen((change) => {
  overtaking?.push(...change.workOrders);
  const { data } = board.get();
  if (data && change.workOrders.length > 0)
    board.set({ data: withChanged(data, change.workOrders) });
  if (change.catchUp || change.topics.some((topic) => SHARED_TOPICS.includes(topic)))
    isStale = true;
  void catchUp();
});
writes.listen(() => connection.get() !== 'live' && refresh());

/** Every open job. They are read once, and then each change replaces only its own card. */
export function useOpenJobs(): Loading<JobCard[]> {
  useEffect(() => {
    isShown = true;
    if (connection.get() !== 'live') isStale = true;
    void catchUp();
    return () => {
      isShown = false;
    };
  }, []);
  return { ...useStore(board), refresh };
}
