import { Checkbox } from '@mantine/core';
import { Info } from 'luxon';
import { type ReactNode, useState } from 'react';
import { viewer } from '../api/viewer.js';
import { Field } from '../kit/fields.js';
import type { FormValues } from '../kit/form-values.js';
import { Item, Items } from '../kit/layout.js';
import { type Shop, type ShopChanges, ShopForm } from './ShopForm.js';

function changesFrom(values: FormValues): ShopChanges {
  return {
    openingHours: values.all('open').map((day) => ({
      weekday: Number(day),
      opens: values.text(`opens${day}`),
      closes: values.text(`closes${day}`),
    })),
  };
}

export function OpeningHours(): ReactNode {
  const names = Info.weekdays('long', { locale: viewer().shop.locale });
  return (
    <ShopForm title="Opening hours" hint={viewer().shop.timeZone} changes={changesFrom}>
      {(shop) => (
        <Items>
          {names.map((name, index) => (
            <Day key={name} name={name} weekday={index + 1} shop={shop} />
          ))}
        </Items>
      )}
    </ShopForm>
  );
}

function Day({ name, weekday, shop }: { name: string; weekday: number; shop: Shop }): ReactNode {
  const hours = shop.openingHours.find((day) => day.weekday === weekday);
  const [isOpen, setOpen] = useState(Boolean(hours));
  return (
    <Item
      title={
        <Checkbox
          name="open"
          value={weekday}
          label={name}
          checked={isOpen}
          onChange={({ target }) => setOpen(target.checked)}
        />
      }
    >
      {isOpen ? (
        <>
          <Field
            size="xs"
            type="time"
            name={`opens${weekday}`}
            aria-label={`${name} opens`}
            required
            initial={hours?.opens ?? '08:00'}
          />
          to
          <Field
            size="xs"
            type="time"
            name={`closes${weekday}`}
            aria-label={`${name} closes`}
            required
            initial={hours?.closes ?? '17:00'}
          />
        </>
      ) : (
        <span className="dim">Closed</span>
      )}
    </Item>
  );
}
