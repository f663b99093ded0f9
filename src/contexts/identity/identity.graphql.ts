import { Field, ID, InputType, ObjectType, registerEnumType } from '@nestjs/graphql';
import { Role } from '../../generated/prisma/client.js';
import { IdField, InputField, TextField } from '../../platform/graphql/input-fields.js';

registerEnumType(Role, { name: 'Role' });

@ObjectType('StaffMember')
export class StaffMemberType {
  @Field(() => ID) id!: string;
  @Field() name!: string;
  @Field({ nullable: true }) email?: string;
  @Field() active!: boolean;
  @Field(() => [Role]) roles!: Role[];
}

@InputType()
export class CreateStaffMemberInput {
  @TextField() name!: string;
  @TextField({ nullable: true }) email?: string | null;
  @InputField(() => Role, { list: true }) roles!: Role[];
}

@InputType()
export class CreateApiTokenInput {
  @IdField() staffId!: string;
  @TextField() name!: string;
}

@ObjectType()
export class IssuedApiToken {
  @Field({ description: 'Shown once' }) token!: string;
}
