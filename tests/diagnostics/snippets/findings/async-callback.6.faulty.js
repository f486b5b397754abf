// @runtime node
const enviar = (email) => new Promise((ok) => setTimeout(ok, 100, email));
class Mala {
  contatos = new Map([['Ana', 'ana@example.com'], ['Caio', 'caio@example.com']]);
  async disparar() {
    await this.contatos.forEach(async (email, nome) => {
      await enviar(email);
      console.log('enviado para', nome);
    });
    console.log('todos os e-mails foram enviados');
  }
}
new Mala().disparar();
