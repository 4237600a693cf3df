phone_tests = {
  'phone-link': files('test-link.c', 'client.c'),
  'phone-refusals': files('test-refusals.c', 'client.c'),
  'phone-address': files('test-address.c'),
  'phone-water': files('test-water-reply.c', '../water/levels.c', '../water/states.c'),
}
