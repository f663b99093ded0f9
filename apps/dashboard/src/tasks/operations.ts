import { graphql, type ResultOf } from '../api/graphql.js';

export const Tasks = graphql(`
  query Tasks {
    tasks {
      total
      items {
        id
        title
        notes
        source
        priority
        urgency
        critical
        overdue
        dueOn
        ownerId
        ownerName
        customerId
        customerName
        dependsOn
        workOrderNumber
        factors {
          name
          points
          reason
        }
      }
    }
  }
`);
export const SaveTask = graphql(`
  mutation SaveTask($input: TaskInput!) {
    saveTask(input: $input) {
      id
    }
  }
`);

export type Task = ResultOf<typeof Tasks>['tasks']['items'][number];
