import { graphql, type ResultOf } from '../api/graphql.js';

export const Templates = graphql(`
  query InspectionTemplates {
    inspectionTemplates {
      id
      name
      items {
        name
        unit
        watchAt
        urgentAt
      }
    }
  }
`);
export const InspectionQuery = graphql(`
  query Inspection($id: String!) {
    workOrder(reference: $id) {
      id
      inspection {
        id
        name
        rating
        measurement
        unit
        note
        jobId
        photoIds
      }
    }
  }
`);
export const RecordItem = graphql(`
  mutation RecordInspectionItem($input: RecordInspectionItemInput!) {
    recordInspectionItem(input: $input) {
      id
    }
  }
`);

export type InspectionItem = ResultOf<typeof InspectionQuery>['workOrder']['inspection'][number];
