import {
  ArgsType,
  Field,
  Float,
  ID,
  InputType,
  Int,
  ObjectType,
  PartialType,
  registerEnumType,
} from '@nestjs/graphql';
import { PartCondition, PartQuality } from '../../generated/prisma/client.js';
import {
  IdField,
  InputField,
  IntField,
  NestedField,
  QuantityField,
  TextField,
} from '../../platform/graphql/input-fields.js';
import { PageOf, SearchArgs } from '../../platform/graphql/paging.js';

registerEnumType(PartCondition, { name: 'PartCondition' });
registerEnumType(PartQuality, { name: 'PartQuality' });

const YEAR = { nullable: true, min: 1900, max: 2100 };
export const MOST_HOURS = 1_000;

@InputType({
  description: 'What a part fits. A field left out means any, so an empty one fits everything',
})
@ObjectType('Fitment')
export class FitmentInput {
  @IntField(YEAR) yearFrom?: number | null;
  @IntField(YEAR) yearTo?: number | null;
  @TextField({ nullable: true }) make?: string | null;
  @TextField({ nullable: true }) model?: string | null;
  @TextField({ nullable: true }) trim?: string | null;
  @TextField({ nullable: true }) engine?: string | null;
  @TextField({ nullable: true }) modelNumber?: string | null;
}

@ObjectType('Part')
export class PartType {
  @Field(() => ID) id!: string;
  @Field() brand!: string;
  @Field() partNumber!: string;
  @Field() name!: string;
  @Field() category!: string;
  @Field(() => PartQuality) quality!: PartQuality;
  @Field(() => PartCondition) condition!: PartCondition;
  @Field(() => Int) warrantyMonths!: number;
  @Field(() => Int, { nullable: true, description: 'Of one from the shelf' }) costCents?: number;
}

@ObjectType()
export class PartPage extends PageOf(PartType) {}

@ArgsType()
export class PartsArgs extends SearchArgs {
  @TextField({ nullable: true }) category?: string | null;
}

@InputType()
export class CreatePartInput {
  @TextField() brand!: string;
  @TextField() partNumber!: string;
  @TextField() name!: string;
  @TextField({ description: 'What technicians compare by, such as alternator' }) category!: string;
  @InputField(() => PartQuality) quality!: PartQuality;
  @InputField(() => PartCondition) condition!: PartCondition;
  @IntField({ max: 1_200 }) warrantyMonths!: number;
  @IntField({ nullable: true }) costCents?: number | null;

  @NestedField(() => FitmentInput, {
    nullable: true,
    list: true,
    description: 'Replaces all of its fitment',
  })
  fitments?: FitmentInput[] | null;
}

@InputType()
export class UpdatePartInput extends PartialType(CreatePartInput, { skipNullProperties: false }) {}

@InputType()
export class StockCountInput {
  @IdField() partId!: string;
  @QuantityField({ min: 0 }) onHand!: number;
}

@ObjectType('LaborTime')
export class LaborTimeType {
  @Field(() => ID) id!: string;
  @Field() category!: string;
  @Field({ nullable: true }) make?: string;
  @Field({ nullable: true }) model?: string;
  @Field(() => Float) hours!: number;
}

@InputType()
export class LaborTimeInput {
  @TextField() category!: string;
  @TextField({ nullable: true }) make?: string | null;
  @TextField({ nullable: true }) model?: string | null;
  @QuantityField({ max: MOST_HOURS }) hours!: number;
}
