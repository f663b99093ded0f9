import {
  ArgsType,
  Field,
  Float,
  ID,
  InputType,
  Int,
  ObjectType,
  registerEnumType,
} from '@nestjs/graphql';
import { PurchaseOrderStatus } from '../../generated/prisma/client.js';
import { IdField, InputField, TextField } from '../../platform/graphql/input-fields.js';
import { PageArgs, PageOf } from '../../platform/graphql/paging.js';
import { SupplierType } from '../suppliers/index.js';

registerEnumType(PurchaseOrderStatus, { name: 'PurchaseOrderStatus' });

@ObjectType('PurchaseOrderLine')
class PurchaseOrderLineType {
  @Field(() => ID) id!: string;
  @Field() description!: string;
  @Field() supplierSku!: string;
  @Field(() => Float) quantity!: number;
  @Field(() => Int) unitCostCents!: number;
  @Field(() => Int) shippingCents!: number;
}

@ObjectType('PurchaseOrder')
export class PurchaseOrderType {
  @Field(() => ID) id!: string;
  @Field() number!: string;
  @Field() workOrderNumber!: string;
  @Field(() => SupplierType) supplier!: SupplierType;
  @Field(() => PurchaseOrderStatus) status!: PurchaseOrderStatus;
  @Field(() => Int) totalCents!: number;
  @Field() expectedAt!: Date;
  @Field({ nullable: true }) supplierOrderId?: string;
  @Field({ nullable: true }) problem?: string;
  @Field() orderedBy!: string;
  @Field() createdAt!: Date;
  @Field(() => [PurchaseOrderLineType]) lines!: PurchaseOrderLineType[];
}

@ObjectType()
export class PurchaseOrderPage extends PageOf(PurchaseOrderType) {}

@ArgsType()
export class PurchaseOrdersArgs extends PageArgs {
  @InputField(() => PurchaseOrderStatus, { nullable: true, list: true }) status?:
    PurchaseOrderStatus[] | null;
}

@InputType()
export class MarkOrderPlacedInput {
  @IdField() id!: string;
  @TextField({ nullable: true, description: "The supplier's own number for it" }) supplierOrderId?:
    string | null;
}

@InputType()
export class CancelOrderInput {
  @IdField() id!: string;

  @InputField(() => Boolean, {
    nullable: true,
    description: 'A person has had the supplier cancel it, or learned that it has no such order',
  })
  agreedByPhone?: boolean | null;
}
