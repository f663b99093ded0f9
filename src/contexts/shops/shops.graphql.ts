import {
  Field,
  Float,
  ID,
  InputType,
  Int,
  ObjectType,
  PartialType,
  registerEnumType,
} from '@nestjs/graphql';
import { Matches } from 'class-validator';
import { Charge, DistanceUnit } from '../../generated/prisma/client.js';
import {
  InputField,
  IntField,
  NestedField,
  PercentField,
  TextField,
} from '../../platform/graphql/input-fields.js';

registerEnumType(Charge, { name: 'Charge' });
registerEnumType(DistanceUnit, { name: 'DistanceUnit' });

const wallTime = Matches(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, {
  message: 'must be a time such as 08:00',
});

@ObjectType('OpenDay')
@InputType('OpenDayInput')
class OpenDayType {
  @IntField({ min: 1, max: 7, description: '1 is Monday and 7 is Sunday' }) weekday!: number;
  @InputField(() => String, {}, wallTime) opens!: string;
  @InputField(() => String, {}, wallTime) closes!: string;
}

@ObjectType('Shop')
export class ShopType {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field() timeZone!: string;
  @Field() country!: string;
  @Field() locale!: string;
  @Field({ description: 'The currency of every amount in this schema' }) currency!: string;
  @Field(() => DistanceUnit) distanceUnit!: DistanceUnit;
  @Field() isDemo!: boolean;
  @Field({ nullable: true }) phone?: string;
  @Field({ nullable: true }) email?: string;
  @Field({ nullable: true }) address?: string;
  @Field(() => [OpenDayType]) openingHours!: OpenDayType[];
  @Field(() => Int, { nullable: true }) laborRateCents?: number;
  @Field(() => Float) partsMarkupPercent!: number;
  @Field(() => Int) suppliesFlatCents!: number;
  @Field(() => Float) suppliesPercent!: number;
  @Field(() => Int, { nullable: true }) suppliesCapCents?: number;
  @Field(() => Float) taxPercent!: number;
  @Field(() => [Charge]) taxedCharges!: Charge[];
  @Field(() => Int) approvalValidDays!: number;
}

@InputType({ isAbstract: true })
class ShopSettings {
  @TextField() name!: string;
  @TextField() timeZone!: string;
  @TextField({ nullable: true }) phone?: string | null;
  @TextField({ nullable: true }) email?: string | null;
  @TextField({ nullable: true }) address?: string | null;

  @NestedField(() => OpenDayType, { list: true, description: 'A day left out is closed' })
  openingHours!: OpenDayType[];

  @IntField({ description: 'An hour of labor' }) laborRateCents!: number;
  @PercentField({ max: 1_000 }) partsMarkupPercent!: number;
  @IntField({ description: 'Added once to a work order' }) suppliesFlatCents!: number;
  @PercentField({ description: 'Of discounted labor' }) suppliesPercent!: number;
  @IntField({ nullable: true }) suppliesCapCents?: number | null;
  @PercentField() taxPercent!: number;
  @InputField(() => Charge, { list: true }) taxedCharges!: Charge[];
  @IntField({ min: 1, max: 365 }) approvalValidDays!: number;
}

@InputType()
export class UpdateShopInput extends PartialType(ShopSettings, { skipNullProperties: false }) {}
