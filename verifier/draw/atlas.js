// Filters the atlas's shapes, and shows them a screenful at a time.
'use strict';

const BATCH = 24;
const form = document.querySelector('form');
const shapes = [...document.querySelectorAll('article')];
const byId = id => document.getElementById(id);
let most = BATCH;

// A name that is typed whole stands alone, so that "I" is not lost among all that hold an i.
function named(text) {
  const wanted = text.trim().toLowerCase();
  const namesOf = shape => shape.dataset.names.toLowerCase().split('|');
  const exact = shapes.filter(shape => namesOf(shape).includes(wanted));
  return exact.length ? exact : shapes.filter(shape => namesOf(shape).some(name => name.includes(wanted)));
}

function show() {
  const classes = [...form.querySelectorAll('select')].map(select => select.value).filter(Boolean);
  const found = named(byId('name').value).filter(shape => classes.every(name => shape.classList.contains(name)));
  const shown = new Set(found.slice(0, most));
  for (const shape of shapes) shape.hidden = !shown.has(shape);
  byId('count').textContent = found.length ? `${found.length} of ${shapes.length} shapes.`
                                           : 'Nothing matches. Try another name, or fewer filters.';
  byId('more').hidden = found.length <= most;
}

// A link to a shape searches for it, so that no filter has to make an exception.
function followLink() {
  const shape = shapes.find(({id}) => `#${id}` === location.hash);
  if (!shape) return;
  form.reset();
  byId('name').value = shape.id;
  show();
  shape.scrollIntoView();
}

form.addEventListener('submit', event => event.preventDefault());
form.addEventListener('input', () => {
  most = BATCH;
  show();
});
byId('more').addEventListener('click', () => {
  most = Infinity;
  show();
});
addEventListener('hashchange', followLink);
addEventListener('pageshow', show); // going back restores the form
form.hidden = false;
show();
followLink();
