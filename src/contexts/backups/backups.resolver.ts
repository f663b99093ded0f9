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
  @Field({ description: 'Whether new backups are' }) encrypted!: boolean;
  @Field({ nullable: true, description: 'When the newest backup to leave the machine was made' })
  copiedUpTo?: Date;
  @Field({
    nullable: true,
    description: 'Why the latest copy to another machine failed, if it did',
  })
  copyProblem?: string;
}

/** A backup holds every shop on the server, so no shop's administrator can download one. */
@Resolver()
export class BackupsResolver {
  constructor(private readonly backups: BackupsService) {}

  @Query(() => BackupStatusType)
  @Allow('backups:manage')
  backupStatus(): BackupStatus {
    return this.backups.status();
  }

  @Mutation(() => BackupType, { description: "Writes a backup to the server's backup folder" })
  @Allow('backups:manage')
  createBackup(): Promise<WrittenBackup> {
    return this.backups.writeOnRequest();
  }

  @Mutation(() => BackupStatusType, {
    description: 'Says that you have copied the last good backup to another machine',
  })
  @Allow('backups:manage')
  confirmBackupCopied(): BackupStatus {
    return this.backups.confirmCopied();
  }
}
