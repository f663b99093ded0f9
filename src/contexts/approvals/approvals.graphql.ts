import { Field, ID, InputType, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { ConsentChannel } from '../../generated/prisma/client.js';
import { InputField, TextField } from '../../platform/graphql/input-fields.js';
import { OnWorkOrder } from '../work-orders/index.js';
import {
  APPROVAL_STATUSES,
  type ApprovalStatus,
  JOB_CONSENTS,
  type JobConsentStatus,
} from './consent.js';
import { STAFF_CHANNELS } from './decisions.service.js';

registerEnumType(APPROVAL_STATUSES, { name: 'ApprovalStatus' });
registerEnumType(JOB_CONSENTS, { name: 'JobConsent' });
registerEnumType(ConsentChannel, { name: 'ConsentChannel' });
registerEnumType(STAFF_CHANNELS, { name: 'DecisionChannel' });

@ObjectType('JobApproval')
class JobApprovalType {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field(() => Int) amountCents!: number;
  @Field(() => JOB_CONSENTS) consent!: JobConsentStatus;
  @Field() done!: boolean;
}

@ObjectType('Approval', { description: 'Of the latest revision' })
export class ApprovalType {
  @Field(() => APPROVAL_STATUSES) status!: ApprovalStatus;
  @Field(() => Int) approvedTotalCents!: number;
  @Field(() => [JobApprovalType]) jobs!: JobApprovalType[];
}

@ObjectType('AuthorizedJob')
class AuthorizedJobType {
  @Field() jobName!: string;
  @Field(() => Int) amountCents!: number;
  @Field(() => JOB_CONSENTS) state!: JobConsentStatus;
}

@ObjectType('Authorization', { description: 'The record of one decision by the customer' })
export class AuthorizationType {
  @Field(() => ID) id!: string;
  @Field() decidedBy!: string;
  @Field(() => ConsentChannel) channel!: ConsentChannel;
  @Field({ nullable: true }) contact?: string;
  @Field({ nullable: true }) takenBy?: string;
  @Field(() => Int) approvedTotalCents!: number;
  @Field(() => [AuthorizedJobType]) consents!: AuthorizedJobType[];
  @Field() createdAt!: Date;
}

@ObjectType('ApprovalLink')
export class ApprovalLinkType {
  @Field() url!: string;
  @Field() expiresAt!: Date;
}

@ObjectType('IssuedApprovalLink')
export class IssuedApprovalLinkType {
  @Field(() => ID) id!: string;
  @Field({ description: 'Where it was sent, or who handed it over' }) contact!: string;
  @Field() expiresAt!: Date;
}

@InputType()
export class CustomerDecisionInput extends OnWorkOrder {
  @TextField({ nullable: true, list: true, description: 'Jobs by id or name' }) approve?:
    string[] | null;
  @TextField({ nullable: true, list: true, description: 'Jobs by id or name' }) decline?:
    string[] | null;
  @TextField() decidedBy!: string;
  @InputField(() => STAFF_CHANNELS) channel!: keyof typeof STAFF_CHANNELS;
  @TextField({ nullable: true }) contact?: string | null;
}
