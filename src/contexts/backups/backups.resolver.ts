import { Field, Float, Int, Mutation, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { type WrittenBackup } from '../../platform/backup/write-backup.js';
import { Allow } from '../../platform/index.js';
import { BackupsService, type BackupStatus } from './backups.service.js';

@ObjectType('Backup')
export class BackupType {
  @Field({ description: 'On the server' }) path!: string;
  @Field() createdAt!: Date;
  @Field(() => Float) bytes!: number;
}

@ObjectType('BackupStatus')
export class BackupStatusType {
  @Field(() => BackupType, { nullable: true, description: 'It was read back and found whole' })
  lastGood?: BackupType;
  @Field({ nullable: true, description: 'Why the latest attempt failed, if it did' })
  problem?: string;
  @Field(() => Int, { description: 'How many nightly backups are kept; 0 when none are made' })
  nightlyCopies!: number;
}

/** A backup holds every shop on the server, so no shop's administrator can download one. */
@Resolver()
export class BackupsResolver {
  constructor(private readonly backups: BackupsService) {}

  @Query(() => BackupStatusType)
  @Allow('backups:manage')
  backupStatus(): Promise<BackupStatus> {
    return this.backups.status();
  }

  @Mutation(() => BackupType, { description: "Writes a backup to the server's backup folder" })
  @Allow('backups:manage')
  createBackup(): Promise<WrittenBackup> {
    return this.backups.writeOnRequest();
  }
}
