import { Field, ObjectType } from '@nestjs/graphql';

@ObjectType('PreparedTransaction', {
  description: 'Nothing has happened yet: pass the token to confirmTransaction',
})
export class PreparedType {
  @Field() confirmationToken!: string;
  @Field() expiresAt!: Date;
  @Field() summary!: string;
}

@ObjectType('TransactionOutcome')
export class OutcomeType {
  @Field() summary!: string;

  @Field({ description: "True when it is above the caller's limit, and nothing was bought" })
  awaitingApproval!: boolean;
}
