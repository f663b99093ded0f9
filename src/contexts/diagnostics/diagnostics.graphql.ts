import { Field, ID, InputType, ObjectType } from '@nestjs/graphql';
import { FreeTextField, TextField } from '../../platform/graphql/input-fields.js';
import { OnWorkOrder } from '../work-orders/index.js';

@ObjectType('Finding')
export class FindingType {
  @Field(() => ID) id!: string;
  @Field() text!: string;
  @Field(() => [String]) troubleCodes!: string[];
  @Field() authorName!: string;
  @Field() createdAt!: Date;
}

@InputType()
export class RecordDiagnosticInput extends OnWorkOrder {
  @FreeTextField() finding!: string;
  @TextField({ nullable: true, list: true }) troubleCodes?: string[] | null;
}
