const students = [{ id: 1, name: 'Ana' }, { id: 2, name: 'Beto' }, { id: 3, name: 'Cris' }];
function findStudent(id) {
  return new Promise((resolve, reject) => {
    for (const student of students) {
      if (student.id === id) resolve(student);
    }
    console.log('no student with id', id);
    reject(new Error('not found'));
  });
}
const { name } = await findStudent(2);
console.log('found', name);
