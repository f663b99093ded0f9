import { graphql, type ResultOf } from '../api/graphql.js';

export const AppointmentFields = graphql(`
  fragment AppointmentFields on Appointment {
    id
    start
    end
    status
    assetName
    workOrderNumber
    bay {
      id
      name
    }
    technician {
      id
      name
    }
  }
`);

export type Appointment = ResultOf<typeof AppointmentFields>;

export const Schedule = graphql(
  `
    query Schedule($from: DateTime!, $to: DateTime!) {
      bays {
        id
        name
        active
      }
      schedule(from: $from, to: $to) {
        ...AppointmentFields
      }
    }
  `,
  [AppointmentFields],
);

export const Move = graphql(
  `
    mutation Move($id: ID!, $input: MoveAppointmentInput!) {
      moveAppointment(id: $id, input: $input) {
        ...AppointmentFields
      }
    }
  `,
  [AppointmentFields],
);
