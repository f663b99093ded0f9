import { write } from '../api/client.js';
import { type Enum, graphql, type ResultOf } from '../api/graphql.js';
import { tell } from '../kit/Action.js';
import { askFirst, openDialog, showOnce } from '../kit/dialogs.js';
import { Choice, Field } from '../kit/fields.js';
import { label } from '../kit/format.js';
import { endOfDay, GrantFields, ROLES } from './GrantFields.js';

export const People = graphql(`
  query People {
    staffMembers {
      id
      name
      email
      active
      grants {
        role
        endsAt
      }
    }
  }
`);
const Create = graphql(`
  mutation CreatePerson($input: CreateStaffMemberInput!) {
    createStaffMember(input: $input) {
      id
      name
    }
  }
`);
const Update = graphql(`
  mutation UpdatePerson($id: ID!, $input: UpdateStaffMemberInput!) {
    updateStaffMember(id: $id, input: $input) {
      id
    }
  }
`);
const Invite = graphql(`
  mutation Invite($id: ID!) {
    inviteStaffMember(id: $id) {
      url
      message {
        status
        problem
      }
    }
  }
`);
const Grant = graphql(`
  mutation GrantRole($input: GrantRoleInput!) {
    grantRole(input: $input) {
      id
    }
  }
`);
const Revoke = graphql(`
  mutation RevokeRole($input: RevokeRoleInput!) {
    revokeRole(input: $input) {
      id
    }
  }
`);
const SetPin = graphql(`
  mutation SetPin($input: SetPinInput!) {
    setPin(input: $input)
  }
`);
const Deactivate = graphql(`
  mutation Deactivate($id: ID!) {
    deactivateStaffMember(id: $id) {
      id
    }
  }
`);

export type Person = ResultOf<typeof People>['staffMembers'][number];
type Named = Pick<Person, 'id' | 'name'>;
type Role = Enum<'Role'>;

export function addPerson(): void {
  openDialog({
    title: 'Add a person',
    submit: 'Add',
    fields: (
      <>
        <Field name="name" label="Name" required />
        <Field
          name="email"
          label="Email"
          type="email"
          description="Without one, they sign in by PIN on a shop tablet"
        />
        <Choice name="role" label="Role" options={ROLES} />
      </>
    ),
    action: async (values) => {
      const input = {
        name: values.text('name'),
        email: values.optional('email'),
        roles: [values.text<Role>('role')],
      };
      const { createStaffMember: added } = await write(Create, { input });
      (input.email ? invite : setPin)(added);
    },
  });
}

export function editPerson({ id, name, email }: Person): void {
  openDialog({
    title: `Edit ${name}`,
    submit: 'Save',
    fields: (
      <>
        <Field name="name" label="Name" required initial={name} />
        <Field name="email" label="Email" type="email" initial={email} />
      </>
    ),
    action: (values) =>
      write(Update, { id, input: { name: values.text('name'), email: values.optional('email') } }),
  });
}

export function invite({ id, name }: Named): void {
  openDialog({
    title: `Invite ${name}`,
    lead: 'They get a link for choosing a password. It replaces any earlier one.',
    submit: 'Invite',
    action: async () => {
      const { url, message } = (await write(Invite, { id })).inviteStaffMember;
      const state = message.problem ? `No email went: ${message.problem}` : 'The email is queued.';
      showOnce(`Invitation for ${name}`, `${state}\nYou can give them this link yourself.`, {
        Link: url,
      });
    },
  });
}

export function setPin({ id: staffId, name }: Named): void {
  openDialog({
    title: `Set a PIN for ${name}`,
    submit: 'Set the PIN',
    fields: (
      <Field
        name="pin"
        label="PIN"
        description="Four to eight digits. It works only on the shop’s tablets."
        type="password"
        inputMode="numeric"
        autoComplete="new-password"
        required
      />
    ),
    action: async (values) => {
      await write(SetPin, { input: { staffId, pin: values.text('pin') } });
      tell('The PIN is set.');
    },
  });
}

export function grantRole({ id: staffId, name, grants }: Person): void {
  openDialog({
    title: `Grant ${name} a role`,
    lead: 'It applies at once. Give a last day for cover that should end by itself.',
    submit: 'Grant',
    fields: <GrantFields name={name} grants={grants} />,
    action: (values) => {
      const lastDay = values.optional('lastDay');
      return write(Grant, {
        input: {
          staffId,
          role: values.text<Role>('role'),
          endsAt: lastDay && endOfDay(lastDay),
        },
      });
    },
  });
}

export function revokeRole({ id: staffId, name }: Named, role: Role): void {
  askFirst(
    'Revoke',
    `${name} loses the role ${label(role)} at once, on every screen and host.`,
    () => write(Revoke, { input: { staffId, role } }),
  );
}

export function deactivate({ id, name }: Named): void {
  askFirst(
    'Deactivate',
    `${name} is signed out, and their tokens and linked hosts end. Their work stays on record.`,
    () => write(Deactivate, { id }),
  );
}
