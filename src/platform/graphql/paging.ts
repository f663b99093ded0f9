import type { Type } from '@nestjs/common';
import { ArgsType, Field, ID, ObjectType } from '@nestjs/graphql';
import { LIMITS } from '../config/limits.js';
import type { Page } from '../database/paging.js';
import { IdField, IntField, TextField } from './input-fields.js';

@ArgsType()
export class PageArgs {
  @IntField({ nullable: true, min: 1, max: LIMITS.pageRows, description: '50 by default' })
  limit?: number | null;

  @IdField({ nullable: true, description: 'The nextCursor of the page before' })
  cursor?: string | null;
}

@ArgsType()
export class SearchArgs extends PageArgs {
  @TextField({ nullable: true }) query?: string | null;
}

export function PageOf<Item>(item: Type<Item>): Type<Page<Item>> {
  @ObjectType({ isAbstract: true })
  class PageType {
    @Field(() => [item]) items!: Item[];
    @Field(() => ID, { nullable: true }) nextCursor?: string;
  }
  return PageType;
}
