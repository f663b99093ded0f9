import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { InputField, TextField } from '../../platform/graphql/input-fields.js';
import { PageArgs, PageOf } from '../../platform/graphql/paging.js';
import { CustomerType } from '../customers/index.js';
import { CASE_STATUSES, STEP_OUTCOMES } from './progress.js';

@ObjectType('Procedure')
export class ProcedureType {
  @Field() key!: string;
  @Field() title!: string;
  @Field(() => [String]) assetTypes!: string[];
  @Field(() => Int, {
    description:
      "0 is Bayline's own, which is model-written, and off until it is reviewed and saved",
  })
  version!: number;
  @Field() active!: boolean;
}

@InputType()
export class ProcedureInput {
  @TextField({ max: 100_000, description: 'JSON, as docs/care.md describes it' })
  definition!: string;
  @InputField(() => Boolean) active!: boolean;
}

@ObjectType('StepResult')
class StepResultType {
  @Field() instruction!: string;
  @Field({ description: STEP_OUTCOMES.join(', ') }) outcome!: string;
  @Field({ nullable: true }) observation?: string;
}

@ObjectType('RepairCase')
export class RepairCaseType {
  @Field(() => ID) id!: string;
  @Field({ description: CASE_STATUSES.join(', ') }) status!: string;
  @Field() title!: string;
  @Field() symptom!: string;
  @Field(() => CustomerType) customer!: CustomerType;
  @Field({ nullable: true }) assetName?: string;
  @Field(() => [StepResultType]) results!: StepResultType[];
  @Field({ nullable: true }) diagnosis?: string;
  @Field({ nullable: true }) hazard?: string;
  @Field(() => ID, { nullable: true }) requestId?: string;
  @Field({ nullable: true }) requestReference?: string;
  @Field() touchedAt!: Date;
}

@ObjectType()
export class RepairCasePage extends PageOf(RepairCaseType) {}

@ArgsType()
export class RepairCasesArgs extends PageArgs {
  @InputField(() => Boolean, { nullable: true }) open?: boolean | null;
}
