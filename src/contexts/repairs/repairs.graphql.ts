import { InputType } from '@nestjs/graphql';
import { FreeTextField, TextField } from '../../platform/graphql/input-fields.js';
import { BookAppointmentInput } from '../scheduling/index.js';
import { OnWorkOrder } from '../work-orders/index.js';

@InputType()
export class PurchaseAndScheduleInput extends BookAppointmentInput {
  @TextField({ nullable: true, description: 'Orders only this part' }) supplierSku?: string | null;
}

@InputType()
export class CancelWorkOrderInput extends OnWorkOrder {
  @FreeTextField() reason!: string;
}
