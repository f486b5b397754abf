// JSON for a URL with no route, shaped by its path as tutorials expect: `/users/1` is a user and
// `/posts` is a list. A path in Portuguese gets its fields under Portuguese names too.

import { Array, JSON } from '../intrinsics.js';
import { parseForm } from './body.js';
import { parseQuery } from './search-params.js';

const LIST_LENGTH = 3;
const PEOPLE = ['Ana Souza', 'Bruno Lima', 'Carla Dias'];
const CITIES = ['Recife', 'Olinda', 'Salvador'];

const pick = (choices, id) => choices.at((id - 1) % choices.length);
const handleOf = (id) => pick(PEOPLE, id).split(' ')[0].toLowerCase();

const user = (id) => ({
  id,
  name: pick(PEOPLE, id),
  username: handleOf(id),
  email: `${handleOf(id)}@example.com`,
  address: { city: pick(CITIES, id) },
  company: { name: 'Ciranda' },
});
const post = (id) => ({ id, userId: 1, title: `Post ${id}`, body: 'Lorem ipsum' });
const comment = (id) => ({ id, postId: 1, name: pick(PEOPLE, id), body: 'Lorem ipsum' });
const todo = (id) => ({ id, userId: 1, title: `Item ${id}`, completed: id % 2 === 0 });
const product = (id) => ({ id, name: `Item ${id}`, title: `Item ${id}`, price: id * 10 });
const order = (id) => ({ id, userId: 1, status: 'ok', total: id * 50 });
const photo = (id) => ({ id, title: `Item ${id}`, url: `https://example.com/${id}.png` });
const address = () => ({
  cep: '50030-230',
  logradouro: 'Cais do Apolo',
  bairro: 'Recife',
  localidade: 'Recife',
  uf: 'PE',
});
const other = (id) => ({ id, name: pick(PEOPLE, id), title: `Item ${id}`, message: 'ok' });

// Each kind with its names in English and in Portuguese.
const KINDS = [
  [
    user,
    /^(user|profile|me|author|customer|client|person|people|friend|follower|student)s?$/,
    /^(usu[aá]rio|perfil|cliente|autore?|pessoa|aluno|amigo)s?$/,
  ],
  [post, /^(post|article|news|feed)s?$/, /^(postage[mn]|artigo|not[ií]cia)s?$/],
  [comment, /^(comment|review|message)s?$/, /^(coment[aá]rio|mensage[mn])s?$/],
  [todo, /^(todo|task)s?$/, /^tarefas?$/],
  [product, /^(product|item|book|movie|repo)s?$/, /^(produto|iten|livro|filme)s?$/],
  [order, /^orders?$/, /^pedidos?$/],
  [photo, /^(photo|image|album)s?$/, /^(foto|image[mn])s?$/],
  [address, /^(ws|cep)$/, /^endere[cç]os?$/],
  [other, /^(data|status)$/, /^dados$/],
];
const PORTUGUESE = {
  name: 'nome',
  title: 'titulo',
  price: 'preco',
  message: 'mensagem',
  completed: 'concluida',
};

function translated(item) {
  for (const name of Object.keys(PORTUGUESE)) if (name in item) item[PORTUGUESE[name]] = item[name];
  return item;
}

function findKind(word) {
  const [make, english] = KINDS.find((kind) => kind[1].test(word) || kind[2].test(word)) ?? [];
  if (!make) return undefined;
  return english.test(word) ? make : (id) => translated(make(id));
}

function sentFields(body, type) {
  try {
    const value = JSON.parse(body);
    return Object(value) === value ? value : {};
  } catch {
    return Object.fromEntries(parseForm(body ?? '', type) ?? []);
  }
}

function sampleList(make, search) {
  const query = Object.fromEntries(parseQuery(search.slice(1)));
  const length = Math.min(Number(query._limit ?? query.limit) || LIST_LENGTH, 100);
  return Array.from({ length }, (_, index) => {
    const item = make(index + 1);
    for (const name of ['userId', 'postId']) {
      if (name in item && query[name] > 0) item[name] = Number(query[name]);
    }
    return item;
  });
}

export function sampleFor(method, { pathname, search }, body, type) {
  const words = pathname
    .toLowerCase()
    .replace(/\.\w+$/, '')
    .split('/')
    .filter(Boolean);
  const last = words.at(-1) ?? '';
  const named = [...words].reverse().find(findKind);
  const make = named ? findKind(named) : other;
  const id = Number(/\d+$/.exec(last)?.[0] ?? 1);

  if (method === 'DELETE') return {};
  if (method === 'POST') return { ...sentFields(body, type), id: 101 };
  if (method !== 'GET' && method !== 'HEAD') return { ...make(id), ...sentFields(body, type) };
  const isPlural =
    /(s|^people|^feed|^search|^list)$/.test(last) && !/^(status|dados|address)$/.test(last);
  if (isPlural && (!named || named === last)) return sampleList(make, search);
  // A user asked for by name, as in `/users/ana`.
  if (make === user && last !== named && !/\d$/.test(last)) return { ...user(1), login: last };
  return make(id);
}
