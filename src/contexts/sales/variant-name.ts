export function nameOfVariant(variant: { name: string; product: { name: string } }): string {
  return `${variant.product.name} ${variant.name}`;
}
