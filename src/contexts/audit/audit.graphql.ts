import { ArgsType, Field, ID, Int, ObjectType, PickType } from '@nestjs/graphql';
import { Matches } from 'class-validator';
import { InputField } from '../../platform/graphql/input-fields.js';
import { PageArgs, PageOf } from '../../platform/graphql/paging.js';

@ObjectType('LedgerEntry')
export class LedgerEntryType {
  @Field(() => Int) sequence!: number;
  @Field() at!: Date;
  @Field() actor!: string;
  @Field() action!: string;
  @Field() hash!: string;
  @Field({ nullable: true }) actorName?: string;
  @Field({ nullable: true, description: 'Null once erased' }) summary?: string;
  @Field(() => ID, { nullable: true }) workOrderId?: string;
}

@ObjectType()
export class LedgerPage extends PageOf(LedgerEntryType) {}

@ArgsType()
export class LedgerArgs extends PickType(PageArgs, ['limit']) {
  @InputField(
    () => ID,
    { nullable: true },
    Matches(/^\d{1,9}$/, { message: 'must be the nextCursor of an earlier page' }),
  )
  cursor?: string | null;
}

@ObjectType('LedgerCheck')
export class LedgerCheckType {
  @Field() intact!: boolean;
  @Field(() => Int, { description: 'How many entries were found sound' }) entries!: number;
  @Field({ nullable: true }) fault?: string;
}
