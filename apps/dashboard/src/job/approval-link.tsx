import { Center } from '@mantine/core';
import { QRCodeSVG } from 'qrcode.react';
import { write } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { Copyable, openDialog } from '../kit/dialogs.js';
import { date } from '../kit/format.js';
import type { Job } from './use-job.js';

const CreateLink = graphql(`
  mutation CreateApprovalLink($id: ID!) {
    createApprovalLink(workOrderId: $id) {
      url
      expiresAt
    }
  }
`);

export async function showApprovalLink({ id, customer }: Job): Promise<void> {
  const { url, expiresAt } = (await write(CreateLink, { id })).createApprovalLink;
  openDialog({
    title: 'Approval link',
    lead: `Give it only to ${customer.name}: whoever has it can answer for them. It works until ${date(expiresAt)}, or until the estimate changes.`,
    submit: 'Done',
    fields: (
      <>
        <Center>
          <QRCodeSVG value={url} size={232} marginSize={4} title="The link as a QR code" />
        </Center>
        <Copyable name="Link" value={url} />
      </>
    ),
  });
}
