/**
 * This page's own address, with these link parameters and no others.
 * @param {string} params
 */
export const hereWith = (params) => Object.assign(new URL(location.href), { search: '', hash: params }).href;
